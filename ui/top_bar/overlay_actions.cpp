#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/top_bar/controls.h"
#include "ui/workspace/actions.h"

#include <QMainWindow>
#include <QMenu>

namespace holm::ui {
namespace {

/// F2 to F9. The desktop has uses for F10 and F11.
constexpr int kFunctionKeys = 8;

QList<QKeySequence> keysOf(int overlay) {
    QList<QKeySequence> keys{QKeySequence(u"Alt+%1"_s.arg((overlay + 1) % 10))};
    if (overlay < kFunctionKeys)
        keys.prepend(Qt::Key_F2 + overlay);
    return keys;
}

} // namespace

QList<QAction*> addOverlayActions(Workspace& workspace) {
    Document& document = workspace.document();
    ViewState& view = workspace.view();
    auto* menu = new QMenu(Tr::tr("Overlays"), &workspace.window());
    workspace.addToMenu(Workspace::Menu::View, 40, menu->menuAction());

    for (int i = 0; i < kOverlayCount; ++i) {
        const auto overlay = static_cast<Overlay>(i);
        QAction* action = menu->addAction(render::overlayIcon(overlay), nameOf(overlay));
        action->setObjectName(u"overlay-"_s + keyOf(overlay));
        action->setCheckable(true);
        action->setShortcuts(keysOf(i));
        describe(action);

        const auto offer = [&document, &view, action, overlay] {
            const bool isOffered = std::ranges::count(document.city().simulation().overlays(), overlay) > 0;
            action->setVisible(isOffered);
            if (!isOffered)
                view.setShown(overlay, false);
        };
        QObject::connect(action, &QAction::triggered, &view,
                         [&view, overlay](bool isOn) { view.setShown(overlay, isOn); });
        QObject::connect(&view, &ViewState::overlaysChanged, action,
                         [&view, action, overlay] { action->setChecked(view.shows(overlay)); });
        QObject::connect(&document, &Document::opened, action, offer);
        offer();
    }
    return menu->actions();
}

} // namespace holm::ui
