#include "ui/scenarios/strip.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/measures.h"
#include "core/scenarios/catalogue.h"
#include "core/scenarios/goals.h"
#include "ui/render/icons.h"
#include "ui/scenarios/guide_bar.h"
#include "ui/scenarios/meter.h"
#include "ui/scenarios/originals_folder.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/theme.h"
#include "ui/workspace/actions.h"
#include "ui/workspace/throttle.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace holm::ui {
namespace {

constexpr int kCityMenuGroup = 50;
constexpr int kGap = 18;
/// Below this many letters across, the strip stacks what it would set side by side.
constexpr int kNarrowLetters = 85;
constexpr int kBriefingLines = 4;
constexpr int kRefreshMilliseconds = 120;

} // namespace

ScenarioStrip::ScenarioStrip(Workspace& workspace)
    : workspace_(workspace),
      showVerdict_(addMenuAction(workspace, Workspace::Menu::City, kCityMenuGroup, u"showVerdict"_s,
                                 Tr::tr("Show the Scenario's Verdict"), {}, render::icon(u"scenario"_s))),
      guide_(new GuideBar(workspace)), title_(boldLabel("stripTitle")), timeLeft_(lineLabel("timeLeft")),
      showBriefing_(iconButton("showBriefing", u"help"_s, Tr::tr("Briefing"))), briefing_(new QPlainTextEdit),
      verdict_(boldLabel("verdict", 1.3)),
      tryAgain_(
          pushButton("tryAgain", Tr::tr("Try Again"), Tr::tr("Go back to the start of the scenario."))) {
    setObjectName("scenarioStrip");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    goalsBar_ = makeGoalsBar();
    verdictBar_ = makeVerdictBar();
    showBriefing_->setCheckable(true);
    briefing_->setObjectName("stripBriefing");
    briefing_->setAccessibleName(Tr::tr("Briefing"));
    briefing_->setReadOnly(true);
    briefing_->setFrameShape(QFrame::NoFrame);
    briefing_->document()->setDocumentMargin(0);
    briefing_->setFixedHeight(kBriefingLines * fontMetrics().lineSpacing());
    briefing_->hide();
    QToolButton* close =
        iconButton("leaveScenario", u"close"_s, Tr::tr("Leave the scenario and keep the city"));

    QLayout* row =
        hbox({{guide_, 1}, {goalsBar_, 1}, {showBriefing_, 0, Qt::AlignTop}, {close, 0, Qt::AlignTop}});
    layOut(this, vbox({row, briefing_, verdictBar_}), {14, 6, 6, 8});

    Document& document = workspace.document();
    auto* throttle = new Throttle(
        document, this, [this] { refresh(); }, kRefreshMilliseconds);
    connect(&document, &Document::clockChanged, throttle, &Throttle::requestNow);
    connect(&document, &Document::opened, this, &ScenarioStrip::noteOpened);
    connect(&document, &Document::cityChanged, this, &ScenarioStrip::noteChange);
    connect(showBriefing_, &QToolButton::toggled, briefing_, &QWidget::setVisible);
    connect(showVerdict_, &QAction::triggered, this, [&document] { document.run(Command("verdict show")); });
    connect(close, &QToolButton::clicked, this, &ScenarioStrip::leave);
    connect(tryAgain_, &QPushButton::clicked, this, &ScenarioStrip::tryAgain);
    workspace.addStrip(Workspace::Strip::AboveMap, this);
    noteOpened();
    noteChange();
}

QWidget* ScenarioStrip::makeGoalsBar() {
    timeLeft_->setForegroundRole(kMutedRole);
    title_->setMinimumWidth(1);
    goalsRow_ = hbox({vbox({title_, timeLeft_}, 0)});
    for (std::size_t i = 0; i < meters_.size(); ++i) {
        meters_[i] = new Meter(u"goal%1"_s.arg(i + 1));
        goalsRow_->addWidget(meters_[i], 0, Qt::AlignVCenter);
    }
    goalsRow_->addStretch();
    return layOut(new QWidget, goalsRow_);
}

QWidget* ScenarioStrip::makeVerdictBar() {
    QPushButton* playOn =
        pushButton("playOn", Tr::tr("Play On"), Tr::tr("Go on with no goal. The city keeps the verdict."));
    another_ = pushButton("anotherScenario", Tr::tr("Scenarios…"), Tr::tr("Pick another scenario."));
    connect(playOn, &QPushButton::clicked, this, [this] {
        leave();
        workspace_.document().setRunning(true);
    });
    connect(another_, &QPushButton::clicked, workspace_.action(u"scenarios"_s), &QAction::trigger);

    verdict_->setWordWrap(true);
    verdictRow_ = hbox({{verdict_, 1}, hbox({playOn, tryAgain_, another_})});
    return layOut(new QWidget, verdictRow_, {0, 6, 8, 0});
}

void ScenarioStrip::resizeEvent(QResizeEvent*) {
    const bool isNarrow = width() < kNarrowLetters * fontMetrics().averageCharWidth();
    for (QBoxLayout* row : {goalsRow_, verdictRow_})
        row->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    goalsRow_->setSpacing(isNarrow ? 2 : kGap);
    another_->setVisible(!isNarrow);
    guide_->setNarrow(isNarrow);
    refresh();
}

void ScenarioStrip::noteOpened() {
    const Snapshot city = workspace_.document().snapshot();
    const std::optional<Scenario>& scenario = city->scenario;
    start_ = scenario && scenario->start == city->tick ? city : nullptr;
    // The briefing of one from the catalogue was in the chooser.
    showBriefing_->setChecked(start_ && scenario && scenario->key.isEmpty() && !scenario->briefing.isEmpty());
    if (start_ && scenario && scenario->key != scenarios::kFirstTown && city->canAdvance())
        workspace_.say(
            Tr::tr("The clock is stopped. Look around, then run it; you can build while it is paused."));
}

void ScenarioStrip::noteChange() {
    const Snapshot city = workspace_.document().snapshot();
    const std::optional<Scenario>& scenario = city->scenario;
    const bool isDismissed = scenario && scenario->judgement && scenario->judgement->isDismissed;
    setVisible(scenario && !isDismissed);
    showVerdict_->setVisible(isDismissed);
    // An author tries the scenario as it now stands.
    if (scenario && city->mode == Mode::Edit && scenario->start == city->tick) {
        City playable = *city;
        playable.mode = Mode::Play;
        start_ = std::make_shared<const City>(std::move(playable));
    }
}

void ScenarioStrip::refresh() {
    const City& city = workspace_.document().city();
    const std::optional<Scenario>& scenario = city.scenario;
    if (!scenario)
        return;
    const bool isOpen = scenario->verdict == Scenario::Verdict::Open;
    const bool isGuided = isOpen && scenario->key == scenarios::kFirstTown && city.rules().guideSteps;
    guide_->setVisible(isGuided);
    goalsBar_->setVisible(!isGuided);
    verdictBar_->setVisible(!isOpen);
    showBriefing_->setVisible(isOpen && !isGuided && !scenario->briefing.isEmpty());
    if (showBriefing_->isHidden())
        showBriefing_->setChecked(false);
    if (briefing_->toPlainText() != scenario->briefing)
        briefing_->setPlainText(scenario->briefing);

    if (isGuided)
        guide_->refresh();
    else
        showGoals(*scenario);
    if (!isOpen)
        showVerdict(*scenario);
}

void ScenarioStrip::showGoals(const Scenario& scenario) {
    const City& city = workspace_.document().city();
    title_->setText(scenario.title);
    timeLeft_->setText(scenarios::timeLeftText(scenario, city));
    const std::vector<scenarios::Progress> progress = scenarios::progressOf(scenario, city);
    for (std::size_t i = 0; i < meters_.size(); ++i) {
        meters_[i]->setVisible(i < scenario.goals.size());
        if (i >= scenario.goals.size())
            continue;
        meters_[i]->display(scenarios::goalText(scenario.goals[i], city.rules()), progress[i].value,
                            progress[i].share);
        meters_[i]->setToolTip(plainToolTip(scenarios::goalText(scenario.goals[i], city.rules()) + u'\n' +
                                            scenario.goals[i].measure->definition.text()));
    }
}

void ScenarioStrip::showVerdict(const Scenario& scenario) {
    const bool isWon = scenario.verdict == Scenario::Verdict::Won;
    verdict_->setText(isWon ? Tr::tr("You have won!") : Tr::tr("Time is up, and you fell short."));
    const City& city = workspace_.document().city();
    timeLeft_->setText(scenario.judgement && !scenario.judgement->figures.empty()
                           ? Tr::tr("As it stood in %1").arg(city.rules().dateText(scenario.judgement->tick))
                           : city.name);
    verdict_->setForegroundRole(isWon ? QPalette::Highlight : QPalette::WindowText);
    tryAgain_->setVisible(hasStartOf(scenario) || scenarios::findScenario(scenario.key));
}

bool ScenarioStrip::hasStartOf(const Scenario& scenario) const {
    if (!start_)
        return false;
    const std::optional<Scenario>& started = start_->scenario;
    if (!started)
        return false;
    Scenario judged = *started;
    judged.verdict = scenario.verdict;
    judged.judgement = scenario.judgement;
    return judged == scenario;
}

void ScenarioStrip::leave() {
    Document& document = workspace_.document();
    const std::optional<Scenario>& scenario = document.city().scenario;
    if (scenario && scenario->judgement)
        document.run(Command("verdict dismiss"));
    else if (scenario)
        document.edit(Tr::tr("Leave Scenario"), Command("scenario clear"));
}

void ScenarioStrip::tryAgain() {
    const std::optional<Scenario>& scenario = workspace_.document().city().scenario;
    try {
        if (scenario && hasStartOf(*scenario))
            workspace_.startCity(*start_);
        else if (const auto entry = scenario ? scenarios::findScenario(scenario->key) : std::nullopt)
            workspace_.startCity(scenarios::startScenario(*entry, originalsFolder()));
    } catch (const Error& error) {
        workspace_.say(error.message(), Workspace::Tone::Warning);
    }
}

} // namespace holm::ui
