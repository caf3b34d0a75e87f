#pragma once

#include "core/rules/town/hall_of_fame.h"

#include <QTreeWidget>

namespace holm::ui {

/// The hall of fame as a table.
class HallTable : public QTreeWidget {
public:
    HallTable();

    /// `mine` is picked out.
    void display(const std::vector<town::Fame>& entries, const std::optional<town::Fame>& mine);
};

} // namespace holm::ui
