#include "core/rules/classic/simulation.h"
#include "ui/classic/classic.h"
#include "ui/panels/panels.h"

namespace holm::ui {

void installClassic(Workspace& workspace) {
    for (const auto add : {addBudget, addEvaluation})
        keepPanelToRules(workspace, add(workspace), classic::ruleSet());
}

} // namespace holm::ui
