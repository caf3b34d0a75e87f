#include "core/rules/classic/evaluation.h"

#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/rules/classic/parameters.h"
#include "ui/classic/classic.h"
#include "ui/panels/figure_table.h"
#include "ui/panels/panels.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/workspace/throttle.h"

namespace holm::ui {
namespace {

using namespace classic;
using Row = FigureTable::Row;

QPalette::ColorRole toneOfChange(std::int64_t change) {
    return change > 0 ? kGoodRole : change < 0 ? kBadRole : kMutedRole;
}

void addStanding(std::vector<Row>& rows, const ClassicSimulation& rules) {
    const Evaluation& evaluation = rules.state.evaluation;
    const std::int64_t people = evaluation.isMade ? evaluation.population : std::llround(rules.population());
    const int cityClass = cityClassOf(people);
    if (evaluation.isMade) {
        const double approval = evaluation.approval / 100.0;
        rows.push_back({Tr::tr("Approval"),
                        {percentText(approval)},
                        {},
                        approval < 0.5 ? kBadRole : kGoodRole,
                        approval});
    }
    rows.push_back({Tr::tr("Class"), {nameOfCityClass(cityClass)}});
    if (cityClass + 1 < kCityClassCount)
        rows.push_back({Tr::tr("Next class above"), {numberText(thresholdOfCityClass(cityClass + 1))}});
    rows.push_back({Tr::tr("Population"), {numberText(people)}});
    if (evaluation.isMade)
        rows.push_back({Tr::tr("Change in the year"),
                        {signedText(evaluation.populationChange)},
                        {},
                        toneOfChange(evaluation.populationChange)});
    rows.push_back({Tr::tr("Assessed value"), {rules.rules().moneyText(assessedValue(rules))}});
    const Parameter& difficulty = parameterOf(rules.rules(), "difficulty");
    rows.push_back({difficulty.name.text(), {difficulty.textOf(parameter(rules, "difficulty"))}});
}

void addReasons(std::vector<Row>& rows, const Evaluation& evaluation) {
    const std::vector<Complaint> complaints = worstProblems(evaluation);
    if (!complaints.empty())
        rows.push_back({Tr::tr("Worst problems"), {}, Row::Kind::Heading});
    for (const auto& [problem, share] : complaints)
        rows.push_back({nameOf(problem), {percentText(share)}, {}, kCautionRole, share});

    rows.push_back({Tr::tr("What made the score"), {}, Row::Kind::Heading});
    rows.push_back({Tr::tr("A perfect city"), {numberText(Evaluation::kBestScore)}});
    for (int factor = 0; const int points : evaluation.factors) {
        if (points != 0)
            rows.push_back(
                {nameOf(static_cast<Factor>(factor)), {signedText(points)}, {}, toneOfChange(points)});
        ++factor;
    }
    rows.push_back({Tr::tr("This year's rating"), {numberText(evaluation.rating())}, Row::Kind::Total});
    rows.push_back({Tr::tr("Last year's score"), {numberText(evaluation.score - evaluation.scoreChange)}});
    rows.push_back({Tr::tr("Score: the mean of the two"), {numberText(evaluation.score)}, Row::Kind::Total});
}

class EvaluationPanel : public QWidget {
public:
    explicit EvaluationPanel(Document& document) {
        QLabel* caption =
            plainLabel(Tr::tr("Score, out of %1").arg(numberText(Evaluation::kBestScore)), kMutedRole);
        QLayout* head = hbox({score_, {vbox({caption, change_}, 0), 1}});
        layOut(this, vbox({head, figures_, kStretch}, kPanelSpacing), kPanelMargins);
        new Throttle(document, this, [this, &document] {
            if (const auto* rules = document.city().simulationAs<ClassicSimulation>())
                refresh(*rules);
        });
    }

private:
    void refresh(const ClassicSimulation& rules) {
        const Evaluation& evaluation = rules.state.evaluation;
        score_->setText(numberText(evaluation.score));
        change_->setText(evaluation.isMade
                             ? Tr::tr("%1 since last year").arg(signedText(evaluation.scoreChange))
                             : Tr::tr("The people judge each January."));
        change_->setForegroundRole(toneOfChange(evaluation.scoreChange));
        std::vector<Row> rows;
        addStanding(rows, rules);
        if (evaluation.isMade)
            addReasons(rows, evaluation);
        figures_->setRows(std::move(rows));
    }

    QLabel* score_ = named(headingLabel({}, 2.4), "score", Tr::tr("Score"));
    QLabel* change_ = named(plainLabel(), "scoreChange");
    FigureTable* figures_ = new FigureTable(u"evaluationFigures"_s, 1);
};

} // namespace

QDockWidget* addEvaluation(Workspace& workspace) {
    return addPanel(workspace, u"evaluation"_s, u"evaluation"_s, Tr::tr("Evaluation"),
                    scrolling(new EvaluationPanel(workspace.document())));
}

} // namespace holm::ui
