#include "ui/town/town_game.h"

#include "core/base/text.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/orders.h"
#include "ui/map/map_view.h"
#include "ui/render/icons.h"
#include "ui/toolkit/named.h"
#include "ui/town/result_dialog.h"
#include "ui/town/town_keys.h"
#include "ui/workspace/actions.h"

#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace holm::ui {
namespace {

constexpr int kFileGroup = 0;
constexpr int kCityGroup = 50;
constexpr int kHintAlpha = 70;

} // namespace

TownGame::TownGame(Workspace& workspace, MapView& map)
    : QObject(&workspace.window()), workspace_(workspace), document_(workspace.document()), map_(&map),
      hinter_(new Hinter(document_, this)), bestGames_(document_.failureHandler()) {
    setObjectName("townGame");
    addActions();
    enableActions();
    watchForAid();
    map_->addLayer(this);
    takeKeys();
    connect(hinter_, &Hinter::changed, this, [this] {
        actions_.hint->setChecked(hinter_->isOn());
        map_->update();
    });
    connect(&document_, &Document::cityChanged, this, &TownGame::enableActions);
    // Queued, because a command must not run in the middle of the document's own signals.
    connect(
        &document_, &Document::advanced, this,
        [this](TickEvents events) {
            noteAid();
            if (events.testFlag(TickEvent::GameOver) && actions_.result->isEnabled())
                finish();
        },
        Qt::QueuedConnection);
}

void TownGame::takeKeys() {
    connect(&document_, &Document::opened, this, [this] { hasClockRun_ = false; });
    connect(&document_, &Document::advanced, this, [this] { hasClockRun_ = true; });
    connect(&document_, &Document::clockChanged, this, [this] { hasClockRun_ |= document_.isRunning(); });
    connect(new TownKeys(document_, *map_), &TownKeys::played, this, [this] {
        map_->reveal(town::outlookOf(document_.city()).cursor);
        // The first key starts the clock, unless hints have the game go a tick at a time.
        if (!hasClockRun_ && !hinter_->isOn())
            document_.setRunning(true);
    });
}

void TownGame::addActions() {
    const auto add = [this](const QString& name, const QString& text, const QString& keys,
                            const QString& icon, const QString& explanation) {
        QAction* action = addMenuAction(workspace_, Workspace::Menu::City, kCityGroup, name, text, keys,
                                        render::icon(icon));
        describe(action, explanation);
        return action;
    };
    actions_.newGame = addMenuAction(workspace_, Workspace::Menu::File, kFileGroup, u"newTownGame"_s,
                                     Tr::tr("New Town Game"), u"Ctrl+T"_s, render::icon(u"town"_s));
    describe(actions_.newGame, Tr::tr("Sim Town: grow the largest town between 1900 and 2000."));
    workspace_.startChoices().push_back(
        {actions_.newGame, Tr::tr("Town Game"), Tr::tr("Four buildings, a hundred years")});
    actions_.hint = add(u"townHint"_s, Tr::tr("Hint"), u"Ctrl+H"_s, u"hint"_s,
                        Tr::tr("Shows the best next building. The game then cannot enter the hall of fame."));
    actions_.hint->setCheckable(true);
    actions_.watch = add(u"townWatch"_s, Tr::tr("Watch the Best Game"), {}, u"watch"_s, {});
    actions_.watch->setIconText(Tr::tr("Best Game"));
    actions_.restart = add(u"townRestart"_s, Tr::tr("Restart"), {}, u"rewind"_s,
                           Tr::tr("Starts again in 1900, on an empty island."));
    actions_.result = add(u"townResult"_s, Tr::tr("Final Score…"), {}, u"chart"_s, {});
    actions_.hallOfFame = add(u"townHallOfFame"_s, Tr::tr("Hall of Fame…"), {}, u"trophy"_s, {});

    auto* ways = new QMenu(&workspace_.window());
    const auto addWay = [this, ways](const char* name, const QString& text, const auto& watch) {
        return named(ways->addAction(text, this, watch), name);
    };
    addWay("townWatchKeyboard", Tr::tr("By Keyboard"), [this] { watchBestGame(town::Input::Keyboard); });
    addWay("townWatchMouse", Tr::tr("By Mouse"), [this] { watchBestGame(town::Input::Mouse); });
    playOn_ = addWay("townPlayOn", Tr::tr("From This Position"), [this] { hinter_->playOn(); });
    actions_.watch->setMenu(ways);

    connect(actions_.newGame, &QAction::triggered, this,
            [this] { start(town::newOriginalGame(), Speed::Normal); });
    connect(actions_.hint, &QAction::triggered, hinter_, &Hinter::setOn);
    connect(actions_.restart, &QAction::triggered, this,
            [this] { start(town::restarted(document_.city()), Speed::Normal); });
    connect(actions_.result, &QAction::triggered, this, [this] { showTownResult(*this, fame_); });
    connect(actions_.hallOfFame, &QAction::triggered, this, [this] { showHallOfFame(*this); });
}

void TownGame::enableActions() {
    const City& city = document_.city();
    const bool isTown = rules() != nullptr;
    for (QAction* action :
         {actions_.hint, actions_.watch, actions_.restart, actions_.result, actions_.hallOfFame})
        action->setVisible(isTown);
    actions_.hint->setEnabled(isTown && city.canAdvance());
    playOn_->setEnabled(isTown && city.canAdvance());
    actions_.result->setEnabled(isTown && city.simulation().isOver(city));
}

bool TownGame::start(City city, Speed speed) {
    if (!workspace_.startCity(std::move(city)))
        return false;
    document_.setSpeed(speed);
    map_->fit();
    map_->setFocus();
    return true;
}

void TownGame::watchBestGame(town::Input input) {
    bestGames_.whenKnown(this, [this, input](const BestGames::Plans& plans) {
        if (start(town::bestGameAtItsStart(plans[static_cast<int>(input)]), Speed::Fast))
            document_.setRunning(true);
    });
}

void TownGame::watchForAid() {
    connect(&document_, &Document::opened, this, [this] {
        unseenAid_ = town::Aid::None;
        fame_.reset();
    });
    // Looking at the past and coming back is no rewind; going on from there is.
    const auto noteRewind = [this] { unseenAid_ = town::Aid::Rewind; };
    connect(&document_.timeMachine(), &TimeMachine::forked, this, noteRewind);
    connect(&document_.timeMachine(), &TimeMachine::switched, this, noteRewind);
    connect(&document_, &Document::cityChanged, this, [this] {
        if (document_.city().mode == Mode::Edit)
            unseenAid_ = town::Aid::Editing;
    });
}

void TownGame::noteAid() {
    if (rules() != nullptr && !document_.isLookingBack() && unseenAid_ != town::Aid::None &&
        rules()->state.aid == town::Aid::None)
        document_.run(town::aidCommand(unseenAid_));
}

void TownGame::finish() {
    QSettings settings;
    fame_ = town::HallOfFame(settings).enter(document_.city());
    if (rules()->state.aid != town::Aid::Solver)
        showTownResult(*this, fame_);
}

void TownGame::paint(const MapCanvas& canvas) {
    if (rules() == nullptr)
        return;
    if (const town::Solution* plan = hinter_->plan();
        plan != nullptr && plan->input == town::Input::Keyboard && !plan->builds.empty()) {
        const Shape site(CellRect::square(plan->builds.front().pos));
        canvas.fill(site, ink::kHighlight, kHintAlpha);
        canvas.outline(site, ink::kHighlight);
    }
    // Keys wait for their tick, so show at once where they lead.
    if (const CellPos bound = town::outlookOf(document_.city()).cursor; bound != rules()->state.cursor)
        canvas.outline(Shape(CellRect::square(bound)), ink::kPlain);
}

} // namespace holm::ui
