#pragma once

// The search for the best score: what to build, and when. Where is left to route.h.

#include "core/base/progress_monitor.h"
#include "core/rules/town/economy.h"

#include <vector>

namespace holm::town {

struct Problem {
    /// The place of one more building.
    struct Site {
        /// The ticks that the cursor needs to get there from the site before.
        int delay = 0;
        /// For clearing it.
        Money surcharge = 0;
    };

    Economy start;
    /// The first tick that is not played.
    Tick end = kGameTicks;
    /// In the order of their use.
    std::vector<Site> sites;
    /// How many partial games the search may look at before it settles for the best so far.
    std::int64_t effort = 0;

    int ticks() const { return static_cast<int>(end - start.tick); }
    /// The travel that follows the building of so many.
    int delayAfter(int built) const { return built < std::ssize(sites) ? sites[built].delay : 0; }
};

struct Schedule {
    struct Build {
        Tick tick = 0;
        int kind = 0;
    };

    std::vector<Build> builds;
    Population score = 0;
    /// Whether the search has shown that no schedule scores more.
    bool isProven = false;
};

/// If it is cancelled or runs out of effort, the result is the best that it had found.
Schedule findBestSchedule(const Problem& problem, const ProgressMonitor& monitor);

} // namespace holm::town
