#pragma once

#include "core/model/scenario.h"

#include <QWidget>

class QTableWidget;

namespace holm::ui {

/// The disasters of a scenario that is being written. Their ticks count from its start.
class EventList : public QWidget {
public:
    explicit EventList(const RuleSet& rules);

    void add(const Scenario::Event& event);
    std::vector<Scenario::Event> events() const;

private:
    double ticksPerMonth() const { return rules_.ticksPerYear / 12.0; }

    const RuleSet& rules_;
    QTableWidget* table_;
};

} // namespace holm::ui
