#include "ui/map/install_map.h"

#include "core/base/text.h"
#include "ui/map/map_legend.h"
#include "ui/map/map_marks.h"
#include "ui/map/map_view.h"
#include "ui/map/minimap.h"
#include "ui/map/pause_card.h"
#include "ui/render/icons.h"
#include "ui/toolkit/buttons.h"
#include "ui/workspace/actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>

namespace holm::ui {
namespace {

/// The zoom actions, in the View menu and in the map's corner.
void addZoomControls(Workspace& workspace, MapView* map) {
    auto* card = new MapCard(map);
    card->setObjectName(u"zoomControls"_s);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(0);
    const auto add = [&](const QString& name, const QString& text, const QString& keys, const QString& icon,
                         const std::function<void()>& run) {
        QAction* action = addMenuAction(workspace, Workspace::Menu::View, 0, name, text, keys);
        QObject::connect(action, &QAction::triggered, map, run);
        if (!icon.isEmpty()) {
            action->setIcon(render::icon(icon));
            QToolButton* button = actionButton(action);
            button->setAccessibleName(action->iconText());
            button->setIconSize({20, 20});
            column->addWidget(button);
        }
    };
    const auto zoom = [map](int steps) {
        return [map, steps] { map->zoom(steps, QRectF(map->rect()).center()); };
    };
    add(u"zoomIn"_s, Tr::tr("Zoom In"), u"Ctrl++; +; Ctrl+=; ="_s, u"zoom-in"_s, zoom(2));
    add(u"zoomOut"_s, Tr::tr("Zoom Out"), u"Ctrl+-; -"_s, u"zoom-out"_s, zoom(-2));
    add(u"fit"_s, Tr::tr("Fit Whole Map"), u"Home"_s, u"fit"_s, [map] { map->fit(); });
    add(u"resetZoom"_s, Tr::tr("Reset Zoom"), u"Ctrl+0"_s, {}, [map] { map->resetZoom(); });

    QObject::connect(map, &MapView::resized, card, [map, card] {
        card->adjustSize();
        card->move(map->width() - card->width() - MapCard::kMargin,
                   map->height() - card->height() - MapCard::kMargin);
    });
}

} // namespace

MapView& installMap(Workspace& workspace) {
    Document& document = workspace.document();
    ViewState& view = workspace.view();
    auto* map = new MapView(document, view);
    workspace.setMapWidget(map);
    addZoomControls(workspace, map);
    new MapLegend(document, view, *map);
    new MapMarks(document, view, *map, document.failureHandler());
    new PauseCard(workspace, *map);
    return *map;
}

void installMinimap(Workspace& workspace, MapView& map) {
    Document& document = workspace.document();
    auto* minimap = new Minimap(document, workspace.view(), map, document.failureHandler());
    workspace.addDock(u"minimap"_s, Tr::tr("Minimap"), minimap, Qt::RightDockWidgetArea, u"minimap"_s, true)
        ->toggleViewAction()
        ->setIcon(render::icon(u"minimap"_s));
}

} // namespace holm::ui
