// Takes the manual's pictures from the real window. Usage: holm-screenshots FOLDER [LANGUAGE]

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/solver.h"
#include "core/scenarios/catalogue.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "core/terrain/generator.h"
#include "tests/ui/support/map_gestures.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/comparison.h"
#include "ui/charts/forecaster.h"
#include "ui/document/time_machine.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

using namespace holm;

namespace {

/// Long enough for throttled panels and background previews to catch up.
constexpr int kSettleMilliseconds = 700;

void shoot(QWidget& widget, const char* name) {
    QTest::qWait(kSettleMilliseconds);
    if (!widget.grab().save(
            QDir(QCoreApplication::arguments().value(1)).filePath(QLatin1StringView(name) + u".png"_s)))
        qFatal("Cannot write %s.png", name);
}

template <typename IsDone>
void waitFor(IsDone isDone) {
    if (!QTest::qWaitFor(isDone, 60'000))
        qFatal("The window never got there");
}

struct Stage : test::WindowFixture {
    test::MapGestures mouse{*this};

    explicit Stage(City city) : WindowFixture(std::move(city)) {
        window().resize(1440, 810);
        QTest::qWait(100);
    }

    template <typename T>
    T& part() {
        return *window().findChild<T*>();
    }
};

City island() {
    terrain::Settings settings = terrain::defaultSettings(terrain::Preset::Island);
    settings.seed = 3;
    City city = classic::newCity(Map(terrain::generate(settings)));
    city.name = u"Newholm"_s;
    return city;
}

void shootCity() {
    Stage stage(scenarios::sampleCity());
    stage.mouse.map().setView(16, {62, 47});
    shoot(stage.window(), "city");

    stage.showDock(u"budget"_s);
    stage.view().setShown(*classic::overlayOf("land-value"), true);
    stage.mouse.map().setView(10, {60, 47});
    shoot(stage.window(), "overlays");
    stage.view().setShown(*classic::overlayOf("land-value"), false);

    stage.showDock(u"charts"_s);
    stage.find<QTabBar>(u"chartTabs"_s)->setCurrentIndex(1);
    shoot(stage.window(), "budget");
}

void shootBeginnings() {
    Stage stage(scenarios::sampleCity());
    QTimer::singleShot(kSettleMilliseconds, [] {
        shoot(*QApplication::activeModalWidget(), "new-city");
        QApplication::activeModalWidget()->close();
    });
    stage.trigger(u"newCity"_s);
    QTest::qWait(3 * kSettleMilliseconds);
    stage.window().startCity(scenarios::startScenario(*scenarios::findScenario(u"crime")));
    stage.view().setShown(*classic::overlayOf("crime"), true);
    shoot(stage.window(), "scenario");
}

void shootInspector() {
    City city = island();
    runScript(
        city,
        "mode edit\ngrass 44 38 76 58\nmode play\ndisasters off\nroad 46 47 66 47\nroad 46 40 46 54\n"
        "residential 47 41 58 46\nresidential 47 48 52 53\ncommercial 53 48 58 50\nindustrial 59 48 64 53\n"
        "coal 70 49\nwire 65 50 69 50\nwire 55 47\nwait 300\nresidential 62 44\nwait 8");
    Stage stage(city);
    stage.mouse.map().setView(24, {60, 47});
    stage.view().setShown(*classic::overlayOf("power"), true);
    stage.mouse.click({63, 45});
    shoot(stage.window(), "inspector");
}

void shootBuilding() {
    Stage stage(island());
    stage.mouse.map().setView(16, {60, 50});
    stage.mouse.pick(u"residential"_s);
    stage.mouse.press({48, 42}, Qt::ShiftModifier);
    stage.mouse.moveTo({70, 58}, Qt::ShiftModifier);
    shoot(stage.window(), "district");
    stage.press(Qt::Key_Escape);

    stage.trigger(u"editMode"_s);
    stage.mouse.map().fit();
    stage.mouse.pick(u"forest"_s);
    stage.find<QSpinBox>(u"brushWidth"_s)->setValue(9);
    stage.mouse.press({44, 52});
    for (const CellPos pos : {CellPos{50, 46}, {58, 45}, {64, 50}})
        stage.mouse.moveTo(pos);
    shoot(stage.window(), "editor");
}

void shootTown() {
    const City start = town::newOriginalGame();
    Stage stage(town::demonstrationOf(start, town::solve(start, town::Input::Keyboard)));
    stage.play(640);
    shoot(stage.window(), "town");
}

void shootFutures() {
    Stage stage(scenarios::sampleCity());
    stage.window().resizeDocks({stage.showDock(u"charts"_s)}, {330}, Qt::Vertical);
    stage.play(30 * classic::kTicksPerYear);
    auto& machine = stage.document().timeMachine();
    machine.goTo(180);
    waitFor([&] { return !machine.isReplaying(); });
    shoot(stage.window(), "rewind");

    stage.document().run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 11));
    stage.play(15 * classic::kTicksPerYear);
    auto& comparison = stage.part<ui::charts::Comparison>();
    comparison.addBranch(machine.timeline().branches().at(0).id);
    auto* tabs = stage.find<QTabBar>(u"chartTabs"_s);
    tabs->setCurrentIndex(2);
    waitFor([&] { return stage.toasts().isEmpty(); });
    auto* plot = stage.find<ui::charts::ChartPlot>(u"chart-plot"_s);
    QTest::mouseClick(plot->viewport(), Qt::LeftButton, {}, plot->pointOf(stage.city().year() - 6));
    shoot(stage.window(), "compare");

    plot->hideCrosshair();
    comparison.clear();
    tabs->setCurrentIndex(0);
    stage.trigger(u"forecast"_s);
    stage.find<QComboBox>(u"forecastParameter"_s)->setCurrentIndex(1);
    stage.click(u"startForecast"_s);
    waitFor([&] { return stage.part<ui::charts::Forecaster>().hasResult(); });
    shoot(stage.window(), "forecast");
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    installLanguage(QCoreApplication::arguments().value(2, u"en"_s));
    shootCity();
    shootBeginnings();
    shootInspector();
    shootBuilding();
    shootTown();
    shootFutures();
}
