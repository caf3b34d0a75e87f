#pragma once

#include "core/rules/town/solver.h"
#include "ui/toolkit/job.h"

#include <QPointer>

namespace holm::ui {

/// The solver's plans for the original game, in the order of town::Input. They are searched for once,
/// off the GUI thread, when they are first wanted.
class BestGames {
public:
    using Plans = std::array<town::Solution, 2>;

    explicit BestGames(const JobBase::FailureHandler& failed);

    /// Calls `use` from the event loop, unless `context` has gone by then or the search fails.
    void whenKnown(QObject* context, const std::function<void(const Plans&)>& use);

private:
    std::optional<Plans> plans_;
    std::vector<std::pair<QPointer<QObject>, std::function<void(const Plans&)>>> waiting_;
    Job<Plans> search_;
};

} // namespace holm::ui
