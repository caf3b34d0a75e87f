#pragma once

#include "core/base/progress_monitor.h"
#include "core/script/commands.h"

namespace holm {

/// A command, and when it was given.
struct LoggedCommand {
    /// The ticks played since the city was opened. Unlike the date, no command can move it.
    Tick age = 0;
    /// The city's tick once the command had run.
    Tick date = 0;
    Command command;
};

/// The way from a checkpoint to a later moment. It owns all that it needs, so any thread can play it.
struct Replay {
    std::shared_ptr<const City> start;
    Tick startAge = 0;
    std::vector<LoggedCommand> commands;
    Tick endAge = 0;
    /// Set if `start` was kept without its history: a later city to copy the records from, and its age.
    std::shared_ptr<const City> historySource;
    Tick historySourceAge = 0;

    /// The same as lines for `holm-cli run`, to be played on `start`.
    QString script() const;
    /// The city at the end, or null if it was cancelled.
    std::shared_ptr<const City> play(const ProgressMonitor& monitor = {}) const;
};

} // namespace holm
