#include "ui/tools/install_tools.h"

#include "core/base/text.h"
#include "ui/map/map_view.h"
#include "ui/tools/tool_actions.h"
#include "ui/tools/tool_box.h"
#include "ui/tools/tool_controller.h"
#include "ui/workspace/workspace.h"

#include <QDockWidget>
#include <QMainWindow>

namespace holm::ui {

void installTools(Workspace& workspace, MapView& map) {
    auto* state = new ToolState(&workspace.window());
    auto* actions = new ToolActions(workspace, *state);
    addSelectionActions(workspace, *state);
    new ToolController(workspace.document(), workspace.view(), map, *state);

    QDockWidget* tools =
        workspace.addDock(u"tools"_s, Tr::tr("Tools"), new ToolBox(workspace, *state, *actions, map),
                          Qt::LeftDockWidgetArea, {}, true);
    // The tiles explain themselves, and a small window needs the height.
    tools->setTitleBarWidget(new QWidget);
}

} // namespace holm::ui
