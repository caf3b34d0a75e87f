#include "ui/welcome/welcome_card.h"

#include "core/base/text.h"
#include "ui/files/files.h"
#include "ui/files/recent_files.h"
#include "ui/render/icons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/workspace/actions.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QMainWindow>
#include <QPainter>

namespace holm::ui {
namespace {

constexpr std::size_t kMostRecentFiles = 4;
constexpr int kPictureSide = 40;
constexpr int kPictureInset = 7;
constexpr int kCardGap = 13;

/// A picture, a title, and a line about it.
class Choice : public QAbstractButton {
public:
    Choice(const QString& objectName, const QString& title, const QString& detail, QImage thumbnail = {})
        : thumbnail_(std::move(thumbnail)) {
        setObjectName(objectName);
        setAccessibleName(title.simplified());
        setAccessibleDescription(detail);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(std::max(kPictureSide, 2 * fontMetrics().height() + 6) + 2 * kPictureInset);
    }

    /// Wide enough for its line. The title is shorter, or a city's name, which may be cut.
    QSize sizeHint() const override {
        return {kPictureSide + kCardGap + 3 * kPictureInset +
                    fontMetrics().horizontalAdvance(accessibleDescription()),
                height()};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QColor accent = palette().highlight().color();
        if (hasFocus() || underMouse())
            fillRounded(painter, rect(), 10,
                        hasFocus() ? faded(accent, 0.15) : faded(palette().text().color(), 0.07));

        const QRect picture(kPictureInset, (height() - kPictureSide) / 2, kPictureSide, kPictureSide);
        if (thumbnail_.isNull()) {
            fillRounded(painter, picture, 8, faded(accent, 0.16));
            icon().paint(&painter, picture.adjusted(8, 8, -8, -8));
        } else {
            paintThumbnail(painter, picture);
        }

        const QRect words = rect().adjusted(picture.right() + kCardGap, 0, -kPictureInset, 0);
        const auto write = [&](const QString& text, QRect line, Qt::Alignment alignment,
                               QPalette::ColorRole role) {
            painter.setPen(palette().color(role));
            painter.drawText(line, static_cast<int>(alignment),
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        };
        write(accessibleDescription(), words.adjusted(0, height() / 2 + 1, 0, 0), Qt::AlignTop, kMutedRole);
        painter.setFont(scaledFont(font(), 1.1, QFont::Bold));
        write(accessibleName(), words.adjusted(0, 0, 0, -height() / 2), Qt::AlignBottom,
              QPalette::WindowText);
    }

private:
    void paintThumbnail(QPainter& painter, const QRect& frame) const {
        const double ratio = devicePixelRatio();
        QBrush brush(thumbnail_.scaled(frame.size() * ratio, Qt::KeepAspectRatioByExpanding,
                                       Qt::SmoothTransformation));
        QRectF covered({}, QSizeF(brush.textureImage().size()) / ratio);
        covered.moveCenter(QRectF(frame).center());
        brush.setTransform(QTransform::fromTranslate(covered.x(), covered.y()).scale(1 / ratio, 1 / ratio));
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(frame, 8, 8);
    }

    QImage thumbnail_;
};

QLayout* makeHeading() {
    auto* logo = new QLabel;
    logo->setPixmap(render::applicationIcon().pixmap(56));
    QLayout* words = vbox(
        {headingLabel(u"Holm"_s, 2.3), plainLabel(Tr::tr("Shape an island. Grow a city."), kMutedRole)}, 0);
    QLayout* row = hbox({logo, {words, 1}}, 12);
    row->setContentsMargins(kPictureInset - 2, 8, 0, 14);
    return row;
}

void addRecentFiles(QBoxLayout& column, Workspace& workspace) {
    std::vector<RecentFile> files = recentFiles();
    if (files.empty())
        return;
    files.resize(std::min(files.size(), kMostRecentFiles));
    QLabel* caption = plainLabel(Tr::tr("Recent cities"), kMutedRole);
    caption->setContentsMargins(kPictureInset, 12, 0, 3);
    column.addWidget(caption);
    for (int i = 0; const RecentFile& file : files) {
        auto* choice = new Choice(u"welcome-recent-%1"_s.arg(i++), file.name, file.summary, file.thumbnail);
        choice->setIcon(render::icon(u"open"_s));
        choice->setToolTip(plainToolTip(QDir::toNativeSeparators(file.path)));
        QObject::connect(
            choice, &Choice::clicked, choice,
            [&workspace, path = file.path] { openCityFile(workspace, path); }, Qt::QueuedConnection);
        column.addWidget(choice);
    }
}

} // namespace

QWidget* makeWelcomeCard(Workspace& workspace, const std::function<void()>& explore) {
    QBoxLayout* column = vbox({makeHeading()}, 1);
    QWidget* card = layOut(new QWidget, column, {8, 4, 8, 4});

    const auto add = [&](const QString& name, const QIcon& icon, const QString& title,
                         const QString& detail) {
        auto* choice = new Choice(u"welcome-"_s + name, title, detail);
        choice->setIcon(icon);
        choice->setToolTip(detail);
        column->addWidget(choice);
        if (const auto* action = workspace.action(name))
            QObject::connect(choice, &Choice::clicked, action, &QAction::trigger, Qt::QueuedConnection);
        return choice;
    };
    card->setFocusProxy(
        add(u"newCity"_s, render::icon(u"island"_s), Tr::tr("New Island"), Tr::tr("Start from bare land")));
    add(u"open"_s, render::icon(u"open"_s), Tr::tr("Open"), Tr::tr("A saved city, or a classic one"));
    add(u"scenarios"_s, render::icon(u"scenario"_s), Tr::tr("Scenarios"),
        Tr::tr("A guided first town, and challenges"));
    for (const auto& [action, title, detail] : workspace.startChoices())
        add(action->objectName(), action->icon(), title, detail);
    QObject::connect(add(u"explore"_s, render::icon(u"inspect"_s), Tr::tr("Explore This City"),
                         Tr::tr("Play with a copy of it")),
                     &Choice::clicked, card, explore);
    addRecentFiles(*column, workspace);
    column->addStretch();
    return card;
}

} // namespace holm::ui
