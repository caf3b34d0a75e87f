#include "ui/land/game_form.h"

#include "core/rules/rule_sets.h"
#include "ui/land/fields.h"
#include "ui/toolkit/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSettings>

namespace holm::ui {
namespace {

QLabel* addSummary(QFormLayout& form, int lines) {
    QLabel* label = plainLabel({}, kMutedRole);
    label->setAlignment(Qt::AlignTop);
    label->setMinimumHeight(lines * label->fontMetrics().lineSpacing());
    form.addRow(QString(), label);
    return label;
}

QString memoryOf(const RuleSet& rules, const Parameter& parameter) {
    return u"newCity/%1/%2"_s.arg(rules.key, QLatin1StringView(parameter.key));
}

bool asksAtStart(const RuleSet& rules) {
    return std::ranges::any_of(rules.parameters,
                               [](const Parameter& row) { return row.has(Parameter::kAskedAtStart); });
}

} // namespace

GameForm::GameForm(QFormLayout& form, QObject* parent)
    : QObject(parent), form_(form), game_(asField(new QComboBox, "rules", Tr::tr("Rules"))) {
    for (const NewGame& game : games_)
        game_->addItem(game.kind.name.text());
    form.addRow(game_->accessibleName(), game_);
    summary_ = addSummary(form, 2);
    for (const RuleSet* rules : ruleSets())
        for (const Parameter& parameter : rules->parameters)
            if (parameter.has(Parameter::kAskedAtStart))
                ask(*rules, parameter);
    connect(game_, &QComboBox::currentIndexChanged, this, &GameForm::refresh);
    connect(game_, &QComboBox::currentIndexChanged, this, &GameForm::gameChanged);
    refresh();
}

void GameForm::ask(const RuleSet& rules, const Parameter& parameter) {
    Question question{&rules, ParameterField(form_, parameter, [this] { refresh(); })};
    if (!parameter.range.choices.empty() && parameter.range.choices.front().summary.source)
        question.summary = addSummary(form_, 3);
    const double last = QSettings().value(memoryOf(rules, parameter), parameter.range.byDefault).toDouble();
    if (parameter.range.contains(last))
        question.field.setValue(last);
    questions_.push_back(question);
}

const NewGame& GameForm::game() const {
    return games_[game_->currentIndex()];
}

std::vector<ParameterValue> GameForm::settings() const {
    std::vector<ParameterValue> settings;
    for (const Question& question : questions_)
        if (question.rules == game().rules)
            settings.push_back({QString::fromLatin1(question.field.parameter().key), question.field.value()});
    return settings;
}

void GameForm::remember() const {
    QSettings saved;
    for (const Question& question : questions_)
        saved.setValue(memoryOf(*question.rules, question.field.parameter()), question.field.value());
}

void GameForm::refresh() {
    const RuleSet* rules = game().rules;
    summary_->setText(game().kind.summary.text());
    // Under rules that ask nothing the default's rows stay, greyed out, so that the form does not jump.
    const RuleSet* shown = asksAtStart(*rules) ? rules : games_.front().rules;
    for (const Question& question : questions_) {
        QWidget* control = question.field.control();
        for (QWidget* part :
             std::initializer_list<QWidget*>{form_.labelForField(control), control, question.summary})
            if (part)
                part->setEnabled(question.rules == rules);
        form_.setRowVisible(control, question.rules == shown);
        if (!question.summary)
            continue;
        form_.setRowVisible(question.summary, question.rules == shown);
        if (question.rules != rules)
            continue;
        const Money funds = game().start(Map(MapSize{1, 1}), 0, settings()).funds;
        const auto chosen = static_cast<std::size_t>(question.field.value());
        QString summary = question.field.parameter().range.choices[chosen].summary.text();
        question.summary->setText(summary.replace(u"%1"_s, rules->moneyText(funds)));
    }
}

} // namespace holm::ui
