#pragma once

// The cities and scenarios that come with Holm. Each is a script in resources/, played when it is
// opened. All of this is safe on any thread.

#include "core/model/city.h"

namespace holm::scenarios {

/// The living city that the first start shows.
City sampleCity(std::uint64_t seed = 0);

/// The key of the guided town.
inline constexpr QStringView kFirstTown = u"first-town";

struct Entry {
    QString key;
    QString title;
    QString briefing;
    /// For a scenario of 1989, the name of the file that has its map.
    QString mapFile;
};

/// Holm's own, the guided first town at their head.
std::vector<Entry> ownScenarios();
/// The eight of 1989. Their maps are not part of Holm.
std::vector<Entry> originalScenarios();
std::optional<Entry> findScenario(QStringView key);

/// The folder with the maps of 1989: `folder` or its `res`. Empty if they are in neither.
QString originalsIn(const QString& folder);
/// Likewise, for where Debian's micropolis-data puts them.
QString installedOriginals();

/// The scenario at its start. Throws Error if it needs a map that `originalsFolder` does not have.
City startScenario(const Entry& entry, const QString& originalsFolder = {}, std::uint64_t seed = 0);

} // namespace holm::scenarios
