#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/stroke.h"
#include "core/io/files.h"
#include "core/model/parameters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/rule_sets.h"
#include "core/rules/town/simulation.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"
#include "tests/ui/support/answers.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/land/land_preview.h"

#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;

namespace {

City builtCity(Mode mode = Mode::Edit) {
    City city = classic::newCity(Map(terrain::generate({.size = {64, 64}, .seed = 3})));
    city.name = u"Old"_s;
    city.mode = Mode::Edit;
    Draft draft(city);
    useTool(draft, {&toolOf("residential"), {0, 24}, {63, 40}});
    city.replaceMap(draft.map());
    city.mode = mode;
    return city;
}

/// The window, and the modal dialog that is open over it.
class LandFixture : public test::WindowFixture {
public:
    explicit LandFixture(City city = builtCity()) : WindowFixture(std::move(city)) {}

    void open(const char* action) {
        trigger(QString::fromLatin1(action));
        QVERIFY(dialog() && QTest::qWaitForWindowExposed(dialog(), test::kPatience));
    }
    static QWidget* dialog() { return QApplication::activeModalWidget(); }
    template <typename T = QWidget>
    static T* control(const char* name) {
        return dialog()->findChild<T*>(QString::fromLatin1(name));
    }
    static void push(const char* name) {
        // Near the left edge, where a check box has its box.
        QTest::mouseClick(control(name), Qt::LeftButton, {}, {8, control(name)->height() / 2});
    }
    static void type(const char* name, const QString& text) {
        QTest::keySequence(control(name), QKeySequence::SelectAll);
        QTest::keyClicks(control(name), text);
    }
    static void choose(const char* name, int index) {
        QTest::keyClick(control(name), Qt::Key_Home);
        for (; index > 0; --index)
            QTest::keyClick(control(name), Qt::Key_Down);
    }
    static void accept() {
        QTRY_VERIFY_WITH_TIMEOUT(control("accept")->isEnabled(), test::kPatience);
        push("accept");
        QTRY_VERIFY_WITH_TIMEOUT(!dialog(), test::kPatience);
    }
    static QString words() {
        QString all;
        for (const QLabel* label : dialog()->findChildren<QLabel*>())
            all += label->text() + u'\n';
        return all;
    }

    /// Triggers an action that blocks on dialogs: picks `path` if there is one, and then presses
    /// `button` in `prompt` if there is one. Returns the text of the last message box.
    QString answer(const char* action, const QString& path, const char* prompt = nullptr,
                   const char* button = "ok") {
        test::Answers answers;
        if (!path.isEmpty())
            answers.type(path);
        if (prompt)
            answers.click(prompt, button);
        trigger(QString::fromLatin1(action));
        return answers.text;
    }

    int undoSteps() { return document().undoStack().count(); }
};

} // namespace

class LandTest : public QObject {
    Q_OBJECT

private slots:
    void newCityMakesWhatWasAskedFor() {
        LandFixture f;
        f.open("newCity");
        f.type("name", u"<b>Skerry"_s);
        f.choose("size", 0);
        f.choose("preset", 2);
        f.choose("difficulty", 2);
        QTest::keyClick(f.control("water"), Qt::Key_PageUp);
        f.type("seed", u"x42"_s);
        f.push("startsEditing");
        f.accept();

        terrain::Settings settings = terrain::defaultSettings(terrain::Preset::Continent);
        settings.size = {64, 64};
        settings.seed = 42;
        settings.water += 10;
        QVERIFY(f.city().map == Map(terrain::generate(settings)));
        QCOMPARE(f.city().name, u"<b>Skerry"_s);
        QCOMPARE(f.city().funds, classic::startingFunds(classic::Difficulty::Hard));
        QVERIFY(f.city().mode == Mode::Edit);
    }

    void newCityExplainsAndRemembersItsChoices() {
        LandFixture f;
        f.open("newCity");
        QVERIFY(f.words().contains(u"$20"));
        f.choose("size", 0);
        f.choose("difficulty", 2);
        QVERIFY(f.words().contains(u"$5") && f.words().contains(u"eight times the disasters"));
        f.push("disasters");
        f.accept();
        QVERIFY(!hasRandomDisasters(f.city()));

        f.document().open(builtCity());
        f.open("newCity");
        f.accept();
        QVERIFY(f.city().name != u"Old" && (f.city().map.size() == MapSize{64, 64}));
        QVERIFY(parameterValue(f.city(), "difficulty") == static_cast<double>(classic::Difficulty::Hard));
        QVERIFY(!hasRandomDisasters(f.city()));
    }

    void openSeaStartsInEditMode() {
        LandFixture f;
        f.open("newCity");
        f.choose("preset", 5);
        QVERIFY(!f.control("water")->isEnabled());
        f.choose("preset", 0);
        QCOMPARE(f.control<QSlider>("water")->value(), terrain::Settings{}.water);
        QVERIFY(!f.control<QCheckBox>("startsEditing")->isChecked());
        f.choose("preset", 5);
        f.accept();
        QVERIFY(f.city().map == Map({120, 100}, Ground::Water) && f.city().mode == Mode::Edit);
        QVERIFY(hasRandomDisasters(f.city()));
    }

    void createWaitsForALargeCustomMap() {
        LandFixture f;
        f.open("newCity");
        f.type("width", u"700"_s);
        f.type("height", u"300"_s);
        QCOMPARE(f.control<QComboBox>("size")->currentText(), u"Custom"_s);
        QVERIFY(!f.control<ui::LandPreview>("preview")->land());
        f.accept();
        QVERIFY((f.city().map.size() == MapSize{700, 300}));
    }

    void newCityOffersBothTownGames() {
        for (const bool isFree : {true, false}) {
            LandFixture f;
            f.open("newCity");
            f.choose("rules", isFree ? 1 : 2);
            QVERIFY(!f.control("difficulty")->isEnabled());
            QCOMPARE(f.control("water")->isEnabled(), isFree);
            f.accept();
            QCOMPARE(town::simulationOf(f.city()).state.isFreeTown, isFree);
            QVERIFY((f.city().map.size() == (isFree ? MapSize{120, 100} : town::kOriginalIsland)));
        }
    }

    void newCityOffersRulesThatItHasNeverHeardOf() {
        static constexpr Parameter kAsked[]{
            {"fire_funding", {"Buckets"}, range::whole(0, 50, 20), {}, {.uses = Parameter::kAskedAtStart}}};
        static constexpr GameKind kKinds[]{{{"Islet"},
                                            {"A very small game."},
                                            [] {
                                                return Map(MapSize{9, 7});
                                            },
                                            [](City& city, std::uint64_t) {
                                                city.funds = qRound(2 * parameterValue(city, "fire_funding"));
                                            }}};
        RuleSet rules = classic::ruleSet();
        rules.key = u"islet"_s;
        rules.parameters = kAsked;
        rules.games = kKinds;
        ruleSets().push_back(&rules);
        const auto withdraw = qScopeGuard([] { ruleSets().pop_back(); });

        LandFixture f;
        f.open("newCity");
        QVERIFY(!f.control("fire_funding")->isVisible());
        QTest::keyClick(f.control("rules"), Qt::Key_End);
        QVERIFY(f.words().contains(u"A very small game."));
        QVERIFY(!f.control("difficulty")->isVisible() && !f.control("water")->isEnabled());
        f.type("fire_funding", u"33"_s);
        f.accept();
        QVERIFY((f.city().map.size() == MapSize{9, 7}));
        QCOMPARE(f.city().funds, 66);
    }

    void anotherSeedCanBePickedAndWatched() {
        LandFixture f;
        f.open("newCity");
        const auto* preview = f.control<ui::LandPreview>("preview");
        f.push("seed-5");
        const QString seed = f.control<QLineEdit>("seed")->text();
        QCOMPARE(f.control<QAbstractButton>("seed-5")->text(), u"Seed "_s + seed);
        QTRY_VERIFY_WITH_TIMEOUT(preview->land(), test::kPatience);
        QVERIFY(preview->land()->map == Map(terrain::generate({.seed = seed.toULongLong()})));

        const QImage finished = preview->picture();
        f.push("watchGrowth");
        QTRY_VERIFY_WITH_TIMEOUT(preview->picture() != finished, test::kPatience);
        QVERIFY(!preview->accessibleDescription().isEmpty());
        f.push("watchGrowth");
        QVERIFY(preview->picture() == finished);
    }

    void settingsThatCannotBeMetSayWhy() {
        ui::LandPreview preview;
        preview.grow({.water = 0});
        QTRY_VERIFY_WITH_TIMEOUT(preview.land(), test::kPatience);
        QVERIFY(preview.accessibleDescription().contains(u"Water") && preview.picture().isNull());
    }

    void escapeDuringLongWorkChangesNothing() {
        LandFixture f;
        f.open("newCity");
        f.choose("size", 4);
        f.push("watchGrowth");
        f.push("accept");
        QTest::keyClick(f.dialog(), Qt::Key_Escape);
        f.waitUntilIdle();
        QVERIFY(!f.dialog() && f.city().map == builtCity().map);
    }

    void aGuardThatSaysNoKeepsTheDialogAndTheCity() {
        LandFixture f;
        bool wasAsked = false;
        f.window().addLeaveGuard([&] { return std::exchange(wasAsked, true); });
        f.open("newCity");
        f.push("accept");
        QTRY_VERIFY_WITH_TIMEOUT(wasAsked, test::kPatience);
        QVERIFY(f.dialog() && f.city().name == u"Old");
    }

    void resizingSaysWhatItCutsAndUndoes() {
        LandFixture f;
        f.open("resizeMap");
        f.type("width", u"80"_s);
        QVERIFY(f.words().contains(u"No land is cut off"));
        f.type("height", u"32"_s);
        f.push("anchor-0");
        QVERIFY(f.words().contains(u"building") && f.words().contains(u"of land"));
        f.choose("fill", 2);
        f.accept();
        QVERIFY((f.city().map.size() == MapSize{80, 32} && f.city().map[{79, 0}].ground == Ground::Sand));
        QCOMPARE(f.undoSteps(), 1);
        f.document().undo();
        QVERIFY(f.city().map == builtCity().map);
    }

    void dialogsThatChangeNothingMakeNoStep() {
        LandFixture f;
        for (const char* action : {"resizeMap", "cityDetails"}) {
            f.open(action);
            f.accept();
        }
        QVERIFY(f.undoSteps() == 0 && !f.document().isModified());
    }

    void detailsAreOneStep() {
        LandFixture f;
        f.open("cityDetails");
        f.type("name", u"New"_s);
        f.type("year", u"2050"_s);
        f.type("funds", u"5000000000"_s);
        f.choose("difficulty", 1);
        QTest::keyClick(f.control("funds"), Qt::Key_Return);
        QVERIFY(f.city().name == u"New" && f.city().year() == 2050 && f.city().funds == 5'000'000'000);
        QVERIFY(parameterValue(f.city(), "difficulty") == static_cast<double>(classic::Difficulty::Medium));
        QCOMPARE(f.undoSteps(), 1);
        f.document().undo();
        QVERIFY(f.city().name == u"Old" && f.city().year() == 1900 && f.city().funds == builtCity().funds);
        QVERIFY(parameterValue(f.city(), "difficulty") == static_cast<double>(classic::Difficulty::Easy));
    }

    void clearingInPlayModeOffersEditMode() {
        LandFixture f(builtCity(Mode::Play));
        QVERIFY(f.answer("clearBuilt", {}, "editModePrompt", "cancel").contains(u"Edit mode"));
        QVERIFY(f.city().mode == Mode::Play && f.city().map == builtCity().map);
        f.answer("clearBuilt", {}, "editModePrompt", "switchToEditMode");
        QVERIFY(f.city().mode == Mode::Edit);
        QVERIFY(std::ranges::none_of(f.city().map.cells().values(), &Cell::isBuilding));
        f.document().undo();
        QVERIFY(f.city().map == builtCity().map);
    }

    void aPictureRoundTrips() {
        const test::Scratch folder;
        const QString path = folder / "land.png";
        const Map island(terrain::generate({.seed = 1}));
        LandFixture f(classic::newCity(island));
        QCOMPARE(f.answer("exportTerrain", path), QString());
        QCOMPARE(QImage(path).size(), QSize(120, 100));

        f.document().open(builtCity());
        f.answer("importTerrain", path);
        QTRY_VERIFY_WITH_TIMEOUT(f.words().contains(u"building"), test::kPatience);
        f.accept();
        QVERIFY(f.city().map == island);
        f.document().undo();
        QVERIFY(f.city().map == builtCity().map);

        f.answer("importTerrain", path);
        f.push("stretch");
        f.accept();
        QVERIFY((f.city().map.size() == MapSize{64, 64} && f.city().map != builtCity().map));
    }

    void badPicturesAreRefused() {
        const test::Scratch folder;
        const QString path = folder / "bad.png";
        LandFixture f;
        QImage wide(2049, 16, QImage::Format_RGB32);
        wide.fill(Qt::blue);
        QVERIFY(wide.save(path));
        // Cut short, so that only a refusal by its header can name its size.
        io::writeFile(path, test::contentsOf(path).chopped(40));
        QVERIFY(f.answer("importTerrain", path, "fileFailure").contains(u"2049 × 16"));

        QVERIFY(wide.scaled(500, 500).save(path));
        for (const QByteArray& bytes :
             {test::contentsOf(path).left(120), QByteArray("words"), QByteArray()}) {
            io::writeFile(path, bytes);
            QVERIFY(f.answer("importTerrain", path, "fileFailure").contains(u"not a PNG"));
        }
        QVERIFY(!f.dialog() && !f.document().isModified());
    }
};

QTEST_MAIN(LandTest)
#include "land_test.moc"
