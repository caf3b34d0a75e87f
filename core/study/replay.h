#pragma once

#include "core/base/progress_monitor.h"
#include "core/edit/command.h"

namespace holm {

/// A command, and when it was given.
struct LoggedCommand {
    /// The ticks played since the sitting began. Unlike the date, no command can move it.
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
    /// If `start` lacks its records: a later city that has them, and that city's age.
    std::shared_ptr<const City> lender;
    Tick lenderAge = 0;

    /// The city at the end, or null if it was cancelled.
    std::shared_ptr<const City> play(const ProgressMonitor& monitor = {}) const;
};

} // namespace holm
