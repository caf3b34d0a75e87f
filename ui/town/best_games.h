#pragma once

#include "core/rules/town/solver.h"

#include <QFuture>
#include <QThreadPool>

namespace holm::ui {

/// The solver's plans for the original game, in the order of town::Input. They are searched for once,
/// off the GUI thread, when they are first wanted.
class BestGames {
public:
    using Plans = std::array<town::Plan, 2>;

    /// Calls `use` from the event loop, unless `context` has gone by then.
    void whenKnown(QObject* context, const std::function<void(const Plans&)>& use);

private:
    /// Not the global pool, which Qt paints with.
    QThreadPool worker_;
    QFuture<Plans> plans_;
};

} // namespace holm::ui
