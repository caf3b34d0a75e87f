#include "ui/scenarios/editor.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/city.h"
#include "core/model/measures.h"
#include "core/model/parameters.h"
#include "ui/scenarios/event_list.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/large_number_box.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/screen_room.h"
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

constexpr int kLettersAcross = 75;
constexpr int kAbove = 0;
constexpr int kBelow = 1;
constexpr std::int64_t kLeastFirstGoal = 10'000;

/// The city's scenario, moved to start now; or a new one that asks for twice the first goal measure.
Scenario draftFor(const City& city) {
    Scenario draft = city.scenario ? *city.scenario : blankScenario(city);
    draft.moveDates(city.tick - draft.start);
    if (draft.goals.empty()) {
        const Measure* first = goalMeasures(city.rules()).front();
        draft.goals = {
            {first, true,
             std::max<std::int64_t>(kLeastFirstGoal, 1000 * std::llround(first->value(city) / 500))}};
    }
    return draft;
}

} // namespace

ScenarioEditor::ScenarioEditor(const City& city, QWidget* parent)
    : QDialog(parent), rules_(city.rules()), start_(city.tick), title_(new QLineEdit),
      briefing_(new QPlainTextEdit), years_(new QSpinBox),
      endsEarly_(new QCheckBox(Tr::tr("&Win as soon as the goals are met"))), events_(new EventList(rules_)),
      randomDisasters_(new QCheckBox(Tr::tr("&Random disasters as well"))),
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
    years_->setValue(static_cast<int>((draft.deadline - draft.start) / rules_.ticksPerYear));
    endsEarly_->setObjectName("endsEarly");
    endsEarly_->setChecked(draft.endsEarly);
    for (const Scenario::Event& event : draft.events)
        events_->add({event.tick - draft.start, event.disaster});
    randomDisasters_->setObjectName("scenarioDisasters");
    randomDisasters_->setChecked(hasRandomDisasters(city));
    fault_->setWordWrap(true);
    fault_->hide();

    auto* form = new QFormLayout;
    QWidget* fields = layOut(new QWidget, form);
    form->addRow(Tr::tr("&Title:"), title_);
    form->addRow(Tr::tr("&Briefing:"), briefing_);
    for (int i = 0; i < std::ssize(goals_); ++i) {
        form->addRow(i == 0 ? Tr::tr("Goals:") : QString(), makeGoalRow(i, city));
        if (i >= std::ssize(draft.goals))
            continue;
        const Scenario::Goal& goal = draft.goals[i];
        goals_[i].measure->setCurrentIndex(goals_[i].measure->findData(goal.measure->key));
        goals_[i].side->setCurrentIndex(goal.isAbove ? kAbove : kBelow);
        goals_[i].value->setValue(static_cast<double>(goal.value));
    }
    form->addRow(Tr::tr("&Years:"), years_);
    form->addRow(QString(), endsEarly_);
    form->addRow(Tr::tr("&Events:"), events_);
    form->addRow(QString(), randomDisasters_);
    form->setRowVisible(randomDisasters_, findParameter(rules_, kRandomDisasters) != nullptr);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    // The fields scroll on a small screen, and the fault and the buttons stay in view.
    QScrollArea* area = scrolling(fields);
    setLayout(vbox({area, fault_, buttons}));
    const QSize wanted(kLettersAcross * fontMetrics().averageCharWidth(), 0);
    resize((sizeHint() - area->sizeHint() + fields->sizeHint()).expandedTo(wanted).boundedTo(roomFor(*this)));
    connect(buttons, &QDialogButtonBox::accepted, this, &ScenarioEditor::check);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    title_->setFocus();
}

QLayout* ScenarioEditor::makeGoalRow(int index, const City& city) {
    const GoalRow goal = goals_[index] = {new QComboBox, new QComboBox, new LargeNumberBox};
    // The first goal cannot be left out.
    if (index > 0)
        goal.measure->addItem(Tr::tr("No goal"));
    for (const Measure* measure : goalMeasures(rules_))
        goal.measure->addItem(measure->name.text(), measure->key);
    goal.side->addItems({Tr::tr("above"), Tr::tr("below")});
    goal.value->setMaximum(static_cast<double>(kMostMoney));
    goal.measure->setObjectName(u"goalMeasure%1"_s.arg(index + 1));
    goal.side->setObjectName(u"goalSide%1"_s.arg(index + 1));
    goal.value->setObjectName(u"goalValue%1"_s.arg(index + 1));

    // A new goal starts from where the city is.
    const auto follow = [goal, city] {
        const Measure* measure = findMeasure(city.rules(), goal.measure->currentData().toString());
        goal.measure->setToolTip(measure ? plainToolTip(measure->definition.text()) : QString());
        goal.side->setEnabled(measure != nullptr);
        goal.value->setEnabled(measure != nullptr);
        goal.side->setCurrentIndex(measure && measure->isLessBetter ? kBelow : kAbove);
        goal.value->setValue(measure ? std::fmax(0, measure->value(city)) : 0);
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
                      .deadline = Tick{years_->value()} * rules_.ticksPerYear,
                      .endsEarly = endsEarly_->isChecked(),
                      .events = events_->events()};
    for (const GoalRow& goal : goals_)
        if (const Measure* measure = findMeasure(rules_, goal.measure->currentData().toString()))
            scenario.goals.push_back(
                {measure, goal.side->currentIndex() == kAbove, std::llround(goal.value->value())});
    scenario.moveDates(start_);
    return scenario;
}

bool ScenarioEditor::wantsRandomDisasters() const {
    return randomDisasters_->isChecked();
}

void ScenarioEditor::check() {
    try {
        scenario().validate(rules_);
        accept();
    } catch (const Error& error) {
        fault_->setText(error.message());
        fault_->show();
    }
}

} // namespace holm::ui
