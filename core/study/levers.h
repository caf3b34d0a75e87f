#pragma once

#include "core/edit/command.h"

namespace holm {

/// A percentage that the mayor sets, and that a forecast can try several values of.
struct Lever {
    /// The untranslated name, as on the command line.
    QString key;
    QString name;
    int most = 100;
    /// A change that is large enough to show.
    int step = 25;
    std::function<int(const City&)> read;
    std::function<Command(int percent)> set;
};

/// The tax comes first.
std::vector<Lever> allLevers();
/// Whether the city's rules have the levers, and random disasters.
bool hasLevers(const City& city);

bool hasRandomDisasters(const City& city);
Command setRandomDisasters(bool on);

} // namespace holm
