#include "ui/dialogs/manual_view.h"

#include "core/base/text.h"
#include "ui/toolkit/theme.h"

#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace holm::ui {
namespace {

constexpr int kPageMargin = 22;
const auto kGuide = u":/manual/docs/guide"_s;
const auto kReferences = u":/manual/docs"_s;

QString fileOf(const QUrl& url) {
    return u':' + url.path();
}

QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The name by which Markdown links to a heading.
QString slugOf(const QString& heading) {
    static const QRegularExpression punctuation(u"[^\\w -]"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Each run of text with one format, selected. They stay right while the formats change.
QList<QTextCursor> runsOf(QTextDocument& document) {
    QList<QTextCursor> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            runs.append(QTextCursor(&document));
            runs.last().setPosition(run.fragment().position());
            runs.last().setPosition(run.fragment().position() + run.fragment().length(),
                                    QTextCursor::KeepAnchor);
        }
    }
    return runs;
}

void typesetBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 22);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({slugOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(faded(palette.color(kMutedRole), 0.12));
        format.setTopMargin(0);
        format.setBottomMargin(0);
        format.setNonBreakableLines(false);
    }
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    cursor.setBlockFormat(format);
}

void typesetTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(faded(palette.color(kMutedRole), 0.4));
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

} // namespace

ManualView::ManualView() {
    setObjectName("manual");
    setAccessibleName(Tr::tr("Guide"));
    setFrameShape(NoFrame);
    setFont(scaledFont(font(), 1.1));
    setOpenLinks(false);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        page_ = url;
        typeset();
    });
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl url = page_.resolved(link); url.scheme() == u"qrc")
            setSource(url);
        else
            QDesktopServices::openUrl(url);
    });
}

std::vector<ManualView::Page> ManualView::pages() {
    const QString front = textOf(kGuide + u"/README.md"_s);
    QFileInfoList files = QDir(kGuide).entryInfoList({u"*.md"_s});
    std::ranges::stable_sort(
        files, {}, [&](const QFileInfo& file) { return front.lastIndexOf(u'(' + file.fileName()); });
    files += QDir(kReferences).entryInfoList({u"*.md"_s});

    std::vector<Page> pages;
    for (const QFileInfo& file : std::as_const(files))
        pages.push_back({QUrl(u"qrc"_s + file.filePath()),
                         textOf(file.filePath()).section(u'\n', 0, 0).section(u' ', 1).remove(u'`')});
    return pages;
}

QVariant ManualView::loadResource(int type, const QUrl& url) {
    const QString file = fileOf(page_.resolved(url));
    if (type != QTextDocument::ImageResource)
        return type == QTextDocument::MarkdownResource ? textOf(file)
                                                       : Qt::convertFromPlainText(textOf(file));
    return QImage(file);
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualView::typeset() {
    QTextCursor whole(document());
    whole.beginEditBlock();
    document()->setDocumentMargin(kPageMargin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        typesetBlock(block, palette());
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table, palette());
    // A link to a source file has nowhere to go here, and becomes its words.
    for (QTextCursor& run : runsOf(*document())) {
        const QString link = run.charFormat().anchorHref();
        const QUrl url = page_.resolved(link);
        if (!link.isEmpty() && url.scheme() == u"qrc" && !QFileInfo(fileOf(url)).isFile())
            run.setCharFormat({});
    }
    whole.endEditBlock();
    fitPictures();
    scrollToAnchor(page_.fragment());
}

void ManualView::fitPictures() {
    const int room = std::max(1, width() - 3 * kPageMargin);
    for (QTextCursor& run : runsOf(*document())) {
        QTextImageFormat picture = run.charFormat().toImageFormat();
        if (!picture.isValid())
            continue;
        // A document scales pictures coarsely, so it is given one of the size at which it is shown.
        const QImage image(fileOf(page_.resolved(picture.name())));
        if (image.isNull())
            continue;
        picture.setWidth(std::min(room, image.width()));
        document()->addResource(
            QTextDocument::ImageResource, page_.resolved(picture.name()),
            image.scaledToWidth(qRound(picture.width() * devicePixelRatio()), Qt::SmoothTransformation));
        run.setCharFormat(picture);
    }
}

} // namespace holm::ui
