#pragma once

#include "core/model/city.h"

#include <functional>

namespace holm {

/// The only way in which a tool, a panel or a script changes a city. It depends on nothing but
/// the city, so that rewind can play it again. If it cannot be done it throws Error.
struct Command {
    std::function<void(City&)> run;
    /// About how much memory it keeps alive.
    std::size_t bytes = 0;
};

/// The commands that every rule set has.
namespace commands {

inline constexpr int kLatestYear = 9999;

Command apply(std::shared_ptr<const ChangeSet> changes);
Command apply(ChangeSet changes);
Command noteUndo();
Command setMode(Mode mode);
Command setName(const QString& name);
Command setFunds(Money funds);
/// Keeps the time of year, and moves the history along.
Command setYear(int year);
Command setSeed(std::uint64_t seed);
Command setParameter(QAnyStringView key, double value);
Command replaceMap(Map map);

} // namespace commands
} // namespace holm
