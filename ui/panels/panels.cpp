#include "ui/panels/panels.h"

#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/toolkit/theme.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

namespace holm::ui {
namespace {

constexpr QSize kSmallestPanel{230, 36};

} // namespace

QDockWidget* addPanel(Workspace& workspace, const QString& name, const QString& icon, const QString& title,
                      QWidget* content, bool isShownAtFirst) {
    content->setMinimumSize(kSmallestPanel);
    QDockWidget* dock =
        workspace.addDock(name, title, content, Qt::RightDockWidgetArea, u"panels"_s, isShownAtFirst);
    dock->toggleViewAction()->setIcon(render::icon(icon));
    return dock;
}

void keepPanelToRules(Workspace& workspace, QDockWidget* panel, const RuleSet& rules) {
    const auto stepAside = [&workspace, panel, &rules] {
        const bool applies = &workspace.document().city().rules() == &rules;
        panel->toggleViewAction()->setVisible(applies);
        if (applies || panel->isHidden())
            return;
        panel->hide();
        if (QAction* advice = workspace.action(u"show-advice"_s); advice && !advice->isChecked())
            advice->trigger();
    };
    QObject::connect(&workspace.document(), &Document::opened, panel, stepAside);
    stepAside();
}

QString signedText(std::int64_t number) {
    return (number > 0 ? u"+"_s : number < 0 ? u"−"_s : QString()) + numberText(std::abs(number));
}

QString placeText(const QString& what, CellPos pos) {
    return Tr::tr("%1 at %2, %3").arg(what).arg(pos.x).arg(pos.y);
}

QPalette::ColorRole toneOf(Trouble trouble) {
    return trouble == Trouble::None ? kGoodRole : trouble <= Trouble::TripsFail ? kBadRole : kCautionRole;
}

void installPanels(Workspace& workspace) {
    addAdvice(workspace);
    QDockWidget* inspector = addInspector(workspace);
    addTroubles(workspace);
    // Any click on the map may open the inspector, so it goes under the open panel and not in its place.
    workspace.window().addDockWidget(Qt::RightDockWidgetArea, inspector);
    addDisasterMenu(workspace);
}

} // namespace holm::ui
