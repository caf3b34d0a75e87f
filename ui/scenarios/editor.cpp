#include "ui/scenarios/editor.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/measures.h"
#include "core/model/parameters.h"
#include "core/rules/classic/state.h"
#include "core/scenarios/authoring.h"
#include "ui/scenarios/event_list.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/large_number_box.h"
#include "ui/workspace/actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace holm::ui {
namespace {

using classic::Scenario;

constexpr int kTitleLetters = 60;
constexpr int kAbove = 0;
constexpr int kBelow = 1;
constexpr std::int64_t kFirstPopulationGoal = 10'000;

/// The city's scenario, moved to start now; or a new one that asks for twice the people.
Scenario draftFor(const City& city) {
    const Scenario* present = scenarios::scenarioOf(city);
    Scenario draft = present ? *present : scenarios::blankScenario(city);
    draft.moveDates(city.tick - draft.start);
    if (draft.goals.empty())
        draft.goals = {
            {.value = std::max<std::int64_t>(kFirstPopulationGoal,
                                             1000 * std::llround(city.simulation().population() / 500))}};
    return draft;
}

} // namespace

ScenarioEditor::ScenarioEditor(const City& city, QWidget* parent)
    : QDialog(parent), start_(city.tick), title_(new QLineEdit), briefing_(new QPlainTextEdit),
      years_(new QSpinBox), endsEarly_(new QCheckBox(Tr::tr("&Win as soon as the goals are met"))),
      events_(new EventList), randomDisasters_(new QCheckBox(Tr::tr("&Random disasters as well"))),
      fault_(boldLabel("scenarioFault")) {
    setObjectName("scenarioEditor");
    setWindowTitle(Tr::tr("Save as Scenario"));
    const Scenario draft = draftFor(city);

    title_->setObjectName("titleEdit");
    title_->setMaxLength(Scenario::kLongestTitle);
    title_->setText(draft.title);
    briefing_->setObjectName("briefingEdit");
    briefing_->setTabChangesFocus(true);
    briefing_->setPlainText(draft.briefing);
    years_->setObjectName("years");
    years_->setRange(1, Scenario::kMostYears);
    years_->setValue(static_cast<int>((draft.deadline - draft.start) / classic::kTicksPerYear));
    endsEarly_->setObjectName("endsEarly");
    endsEarly_->setChecked(draft.endsEarly);
    for (const Scenario::Event& event : draft.events)
        events_->add({event.tick - draft.start, event.disaster});
    randomDisasters_->setObjectName("scenarioDisasters");
    randomDisasters_->setChecked(hasRandomDisasters(city));
    fault_->setWordWrap(true);
    fault_->hide();
    title_->setMinimumWidth(kTitleLetters * fontMetrics().averageCharWidth());

    auto* form = new QFormLayout(this);
    form->addRow(Tr::tr("&Title:"), title_);
    form->addRow(Tr::tr("&Briefing:"), briefing_);
    const Record now = city.simulation().record(city);
    for (int i = 0; i < std::ssize(goals_); ++i) {
        form->addRow(i == 0 ? Tr::tr("Goals:") : QString(), makeGoalRow(i, now));
        if (i >= std::ssize(draft.goals))
            continue;
        const Scenario::Goal& goal = draft.goals[i];
        goals_[i].measure->setCurrentIndex(goals_[i].measure->findData(static_cast<int>(goal.measure)));
        goals_[i].side->setCurrentIndex(goal.isAbove ? kAbove : kBelow);
        goals_[i].value->setValue(static_cast<double>(goal.value));
    }
    form->addRow(Tr::tr("&Years:"), years_);
    form->addRow(QString(), endsEarly_);
    form->addRow(Tr::tr("&Events:"), events_);
    form->addRow(QString(), randomDisasters_);
    form->addRow(fault_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ScenarioEditor::check);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout* ScenarioEditor::makeGoalRow(int index, const Record& now) {
    const GoalRow goal = goals_[index] = {new QComboBox, new QComboBox, new LargeNumberBox};
    // The first goal cannot be left out.
    if (index > 0)
        goal.measure->addItem(Tr::tr("No goal"));
    for (const Measure measure : Scenario::kGoalMeasures)
        goal.measure->addItem(nameOf(measure), static_cast<int>(measure));
    goal.side->addItems({Tr::tr("above"), Tr::tr("below")});
    goal.value->setMaximum(static_cast<double>(kMostMoney));
    goal.measure->setObjectName(u"goalMeasure%1"_s.arg(index + 1));
    goal.side->setObjectName(u"goalSide%1"_s.arg(index + 1));
    goal.value->setObjectName(u"goalValue%1"_s.arg(index + 1));

    // A new goal starts from where the city is.
    const auto follow = [goal, now] {
        const QVariant picked = goal.measure->currentData();
        const auto measure = static_cast<Measure>(picked.toInt());
        goal.measure->setToolTip(picked.isValid() ? plainToolTip(definitionOf(measure)) : QString());
        goal.side->setEnabled(picked.isValid());
        goal.value->setEnabled(picked.isValid());
        goal.side->setCurrentIndex(describe(measure).isLessBetter ? kBelow : kAbove);
        goal.value->setValue(picked.isValid() && now.knows(measure) ? now[measure] : 0);
    };
    connect(goal.measure, &QComboBox::currentIndexChanged, this, follow);
    follow();

    auto* row = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{goal.measure, goal.side, goal.value}) {
        control->setAccessibleName(Tr::tr("Goal %1").arg(index + 1));
        row->addWidget(control, 1);
    }
    return row;
}

Scenario ScenarioEditor::scenario() const {
    Scenario scenario{.title = title_->text().simplified(),
                      .briefing = briefing_->toPlainText().trimmed(),
                      .deadline = Tick{years_->value()} * classic::kTicksPerYear,
                      .endsEarly = endsEarly_->isChecked(),
                      .events = events_->events()};
    for (const GoalRow& goal : goals_)
        if (const QVariant measure = goal.measure->currentData(); measure.isValid())
            scenario.goals.push_back({static_cast<Measure>(measure.toInt()),
                                      goal.side->currentIndex() == kAbove,
                                      std::llround(goal.value->value())});
    scenario.moveDates(start_);
    return scenario;
}

bool ScenarioEditor::wantsRandomDisasters() const {
    return randomDisasters_->isChecked();
}

void ScenarioEditor::check() {
    try {
        scenario().validate();
        accept();
    } catch (const Error& error) {
        fault_->setText(error.message());
        fault_->show();
    }
}

} // namespace holm::ui
