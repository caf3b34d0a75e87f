#include "ui/shell/menus.h"

#include "core/base/text.h"

#include <QMenu>
#include <QMenuBar>

namespace holm::ui {
namespace {

constexpr const char* kGroup = "group";

/// The separator that ends a group, made if need be. Qt hides those that separate nothing.
QAction* endOf(QMenu& menu, int group) {
    QAction* before = nullptr;
    QAction* start = menu.actions().value(0);
    const QList<QAction*> actions = menu.actions();
    for (qsizetype i = 0; i < actions.size() && !before; ++i) {
        const QVariant ended = actions[i]->property(kGroup);
        if (!ended.isValid())
            continue;
        if (ended.toInt() == group)
            return actions[i];
        if (ended.toInt() > group)
            before = start;
        start = actions.value(i + 1);
    }
    QAction* end = menu.insertSeparator(before);
    end->setProperty(kGroup, group);
    return end;
}

void hideIfEmpty(QMenu* menu) {
    menu->menuAction()->setVisible(std::ranges::any_of(menu->actions(), [](const QAction* action) {
        return action->isVisible() && !action->isSeparator();
    }));
}

QAction* actionIn(const QMenu& menu, const QString& objectName) {
    for (QAction* action : menu.actions()) {
        if (action->objectName() == objectName)
            return action;
        if (QAction* inner = action->menu() ? actionIn(*action->menu(), objectName) : nullptr)
            return inner;
    }
    return nullptr;
}

} // namespace

Menus::Menus(QMenuBar& bar) {
    const std::array titles{Tr::tr("&File"), Tr::tr("&Edit"), Tr::tr("&View"),    Tr::tr("&Tools"),
                            Tr::tr("&City"), Tr::tr("&Land"), Tr::tr("C&ompare"), Tr::tr("&Help")};
    const std::array names{"fileMenu", "editMenu", "viewMenu",    "toolsMenu",
                           "cityMenu", "landMenu", "compareMenu", "helpMenu"};
    for (std::size_t i = 0; i < menus_.size(); ++i) {
        menus_[i] = bar.addMenu(titles[i]);
        menus_[i]->setObjectName(names[i]);
        hideIfEmpty(menus_[i]);
    }
}

void Menus::add(Workspace::Menu which, int group, QAction* action) {
    QMenu* menu = menus_[static_cast<int>(which)];
    menu->insertAction(endOf(*menu, group), action);
    hideIfEmpty(menu);
    QObject::connect(action, &QAction::visibleChanged, menu, [menu] { hideIfEmpty(menu); });
}

QAction* Menus::action(const QString& objectName) const {
    for (const QMenu* menu : menus_)
        if (QAction* found = actionIn(*menu, objectName))
            return found;
    return nullptr;
}

} // namespace holm::ui
