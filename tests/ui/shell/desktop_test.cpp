#include "core/base/text.h"
#include "core/io/city_file.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/dialogs/manual_view.h"
#include "ui/dialogs/preferences.h"
#include "ui/files/recent_files.h"
#include "ui/welcome/welcome.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;

namespace {

bool isWelcoming(WindowFixture& fixture) {
    const auto* welcome = fixture.window().findChild<QWidget*>(u"welcome"_s);
    return welcome && welcome->isVisible();
}

QList<QTextFragment> fragmentsOf(const QTextDocument& document) {
    QList<QTextFragment> fragments;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto run = block.begin(); !run.atEnd(); ++run)
            fragments.append(run.fragment());
    return fragments;
}

void clickLink(QTextBrowser& view, const QString& target) {
    for (const QTextFragment& fragment : fragmentsOf(*view.document())) {
        if (fragment.charFormat().anchorHref() == target) {
            QTextCursor cursor(view.document());
            cursor.setPosition(fragment.position() + 2);
            view.setTextCursor(cursor);
            return QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center());
        }
    }
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void welcomeLivesWithoutChangingTheCity() {
        WindowFixture fixture(firstTown(3));
        const Tick tick = fixture.city().tick;
        ui::showWelcome(fixture.window());
        const QImage first = fixture.find(u"welcome"_s)->grab().toImage();
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find(u"welcome"_s)->grab().toImage() != first, kPatience);
        QCOMPARE(fixture.city().tick, tick);
        QVERIFY(!fixture.document().isModified());

        fixture.click(u"welcome-explore"_s);
        QVERIFY(!isWelcoming(fixture));
        QVERIFY(fixture.find(u"map"_s)->hasFocus());
        QVERIFY(fixture.window().close());
    }

    void welcomeLeadsToEachWayToBegin() {
        WindowFixture fixture;
        ui::showWelcome(fixture.window());
        for (const QString& name : {u"newCity"_s, u"open"_s, u"scenarios"_s, u"newTownGame"_s}) {
            // What the actions go on to do has tests of its own.
            QAction* action = fixture.action(name);
            action->disconnect(SIGNAL(triggered(bool)));
            QSignalSpy triggered(action, &QAction::triggered);
            QVERIFY(fixture.find(u"welcome-"_s + name)->hasFocus());
            fixture.press(Qt::Key_Return);
            QTRY_COMPARE_WITH_TIMEOUT(triggered.size(), 1, kPatience);
            QVERIFY(isWelcoming(fixture));
            fixture.press(Qt::Key_Tab);
        }
        fixture.press(Qt::Key_Tab);
        QVERIFY(fixture.find(u"welcome-newCity"_s)->hasFocus());
        fixture.press(Qt::Key_F2);
        QVERIFY(!isWelcoming(fixture));
    }

    void welcomeMakesWayForTheCompareMenu() {
        WindowFixture fixture;
        ui::showWelcome(fixture.window());
        fixture.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        QVERIFY(fixture.find(u"forecastDialog"_s)->isVisible());
        QVERIFY(!isWelcoming(fixture));
    }

    void welcomeOpensARecentFile() {
        WindowFixture fixture;
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"<b>mine.holm"_s);
        City city = firstTown();
        city.name = u"<b>=1+1, \"x\""_s;
        io::saveCity(city, path);
        ui::addRecentFile(path);
        ui::keepThumbnail(path, city);

        ui::showWelcome(fixture.window());
        const QWidget* choice = fixture.find(u"welcome-recent-0"_s);
        QCOMPARE(choice->accessibleName(), city.name);
        QVERIFY(QTextDocumentFragment::fromHtml(choice->toolTip()).toPlainText().endsWith(u"<b>mine.holm"));
        fixture.click(u"welcome-recent-0"_s);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.city().name, city.name, kPatience);
        QVERIFY(!isWelcoming(fixture));
    }

    void preferencesAreAppliedAndKept() {
        WindowFixture fixture;
        QCOMPARE(ui::preferredTheme(), ui::Theme::System);
        fixture.trigger(u"preferences"_s);
        QTest::keyClick(fixture.find(u"theme"_s), Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find(u"funds"_s)->palette().window().color().lightness() < 64,
                                 kPatience);
        QTest::keyClicks(fixture.find(u"language"_s), u"D"_s);
        QCOMPARE(ui::preferredTheme(), ui::Theme::Dark);
        QCOMPARE(ui::preferredLanguage(), u"de");

        QSettings().setValue("preferences/theme", u"mauve"_s);
        QCOMPARE(ui::preferredTheme(), ui::Theme::System);
    }

    void textIsReadableInBothThemes() {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double c) {
                return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF());
        };
        for (const ui::Theme theme : {ui::Theme::Dark, ui::Theme::Light}) {
            ui::applyTheme(theme);
            const auto contrast = [&](QPalette::ColorRole ink, QPalette::ColorRole ground) {
                const double ratio = luminance(QPalette().color(ink)) / luminance(QPalette().color(ground));
                return std::max(ratio, 1 / ratio);
            };
            for (const auto ink :
                 {QPalette::WindowText, ui::kMutedRole, ui::kGoodRole, ui::kCautionRole, ui::kBadRole})
                QVERIFY2(contrast(ink, QPalette::Window) >= 4.5, QByteArray::number(ink));
            QVERIFY(contrast(QPalette::HighlightedText, QPalette::Highlight) >= 4.5);
        }
    }

    void shortcutSheetListsEveryShortcut() {
        WindowFixture fixture;
        fixture.trigger(u"shortcuts"_s);
        const auto listed = [&] {
            QStringList keys;
            for (QTreeWidgetItemIterator line(fixture.find<QTreeWidget>(u"shortcutList"_s),
                                              QTreeWidgetItemIterator::NotHidden);
                 *line; ++line)
                keys += (*line)->text(1).trimmed().split(u",  "_s, Qt::SkipEmptyParts);
            return keys;
        };
        const QStringList all = listed();
        for (const QAction* action : fixture.window().findChildren<QAction*>())
            if (action->isVisible() && !action->shortcut().isEmpty())
                QVERIFY2(all.contains(action->shortcut().toString(QKeySequence::NativeText)),
                         qPrintable(action->text()));
        QTest::keyClicks(fixture.find(u"shortcutSearch"_s), u"full scr"_s);
        QCOMPARE(listed(), QStringList{u"F11"_s});
    }

    void aboutNamesTheVersionAndTheLicence() {
        WindowFixture fixture;
        fixture.trigger(u"about"_s);
        fixture.trigger(u"about"_s);
        QCOMPARE(fixture.window().findChildren<QDialog*>(u"aboutDialog"_s).size(), 1);
        QString words;
        for (const QLabel* label : fixture.find(u"aboutDialog"_s)->findChildren<QLabel*>())
            words += label->text();
        QVERIFY(words.contains(u"Holm " HOLM_VERSION) && words.contains(u"GPL-3.0-only"));
    }

    void helpFollowsLinks() {
        WindowFixture fixture;
        fixture.press(Qt::Key_F1);
        auto* view = fixture.find<QTextBrowser>(u"manual"_s);
        QVERIFY(QTest::qWaitForWindowExposed(view->window(), kPatience));
        QVERIFY(view->toPlainText().startsWith(u"First steps"));
        clickLink(*view, u"city.md"_s);
        QVERIFY(view->toPlainText().startsWith(u"Running a city"));
        QCOMPARE(fixture.find<QListWidget>(u"contents"_s)->currentItem()->text(), u"Running a city");

        view->setSource(QUrl(u"qrc:/manual/docs/guide/city.md#the-budget"_s));
        QVERIFY(view->verticalScrollBar()->value() > 0);
        QTest::keyClicks(fixture.find(u"manualSearch"_s), u"meltd"_s);
        QCOMPARE(view->textCursor().selectedText(), u"Meltd");
        for (int i = 0; i < 2; ++i)
            QTest::mouseClick(fixture.find(u"helpDialog"_s)->findChild<QWidget*>(u"back"_s), Qt::LeftButton);
        QVERIFY(view->toPlainText().startsWith(u"First steps"));
    }

    void everyPageHasItsPicturesAndLinks() {
        ui::ManualView view;
        view.resize(600, 400);
        view.show();
        QStringList missing;
        const std::vector<ui::ManualView::Page> pages = ui::ManualView::pages();
        QVERIFY(pages.size() >= 9);
        for (const auto& [url, title] : pages) {
            view.setSource(url);
            QVERIFY2(!title.isEmpty() && view.toPlainText().startsWith(title), qPrintable(url.path()));
            for (const QTextFragment& fragment : fragmentsOf(*view.document()))
                if (const QTextImageFormat picture = fragment.charFormat().toImageFormat(); picture.isValid())
                    QVERIFY2(picture.width() > 0 && picture.width() < view.viewport()->width(),
                             qPrintable(picture.name()));

            QFile source(u':' + url.path());
            QVERIFY(source.open(QIODevice::ReadOnly));
            const QRegularExpression link(uR"(\]\(([^):#]+\.(md|png)))"_s);
            for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(source.readAll())))
                if (!QFile::exists(u':' + url.resolved(match.captured(1)).path()))
                    missing.append(url.fileName() + u": "_s + match.captured(1));
        }
        QCOMPARE(missing.join(u", "_s), QString());
    }
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
