#pragma once

#include "ui/workspace/workspace.h"

#include <QList>

#include <array>

class QMenu;
class QMenuBar;

namespace holm::ui {

/// The menu bar, filled by the features in numbered groups. An empty menu is hidden.
class Menus {
public:
    explicit Menus(QMenuBar& bar);

    void add(Workspace::Menu menu, int group, QAction* action);
    QMenu& menu(Workspace::Menu which) const { return *menus_[static_cast<int>(which)]; }
    /// Also looks in submenus. Null if there is none of this name.
    QAction* action(const QString& objectName) const;

private:
    std::array<QMenu*, static_cast<int>(Workspace::Menu::Help) + 1> menus_{};
};

} // namespace holm::ui
