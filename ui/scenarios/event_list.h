#pragma once

#include "core/rules/classic/scenario.h"

#include <QWidget>

class QTableWidget;

namespace holm::ui {

/// The disasters of a scenario that is being written. Their ticks count from its start.
class EventList : public QWidget {
public:
    EventList();

    void add(const classic::Scenario::Event& event);
    std::vector<classic::Scenario::Event> events() const;

private:
    QTableWidget* table_;
};

} // namespace holm::ui
