#pragma once

// The buildings of Classic rules, a row each.

#include "core/map/building_kind.h"

namespace holm::classic {

/// A residential zone's level is its population: 0 to 8 houses, then 16, 24, 32 and 40.
inline constexpr int kMostHouses = 8;
inline constexpr int kResidentialStep = 8;

struct KindRow {
    BuildingKind kind;
    /// The pollution from each of its cells. A zone has none until it develops.
    int emission = 0;
    /// The cells that it can power.
    int capacity = 0;
    /// As the evaluation assesses it, in thousands.
    Money value = 0;
};

/// The three zones come first, in the order of Sector.
inline constexpr auto kKindRows = std::to_array<KindRow>({
    {.kind = {.key = "residential",
              .name = Tr::mark("Residential"),
              .side = 3,
              .picture = "homes",
              .levels = levelsFrom(1, kMostHouses) | levelsFrom(kMostHouses, 40, kResidentialStep),
              .price = 100,
              .group = ToolGroup::Zones,
              .shortcut = "R",
              .purpose = Tr::mark("Homes. They need power, a road and clean, valuable land.")}},
    {.kind = {.key = "commercial",
              .name = Tr::mark("Commercial"),
              .side = 3,
              .picture = "shops",
              .levels = levelsFrom(1, 5),
              .price = 100,
              .group = ToolGroup::Zones,
              .shortcut = "C",
              .purpose = Tr::mark("Shops and offices. They do best on valuable land near the centre.")}},
    {.kind = {.key = "industrial",
              .name = Tr::mark("Industrial"),
              .side = 3,
              .picture = "factories",
              .levels = levelsFrom(1, 4),
              .price = 100,
              .group = ToolGroup::Zones,
              .shortcut = "I",
              .purpose = Tr::mark("The first jobs of a town. Industry grows anywhere, and pollutes.")},
     .emission = 45},
    {.kind = {.key = "hospital",
              .name = Tr::mark("Hospital"),
              .side = 3,
              .picture = "hospital",
              .growsFrom = "residential"},
     .value = 400},
    {.kind = {.key = "church",
              .name = Tr::mark("Church"),
              .side = 3,
              .picture = "church",
              .growsFrom = "residential"}},
    {.kind = {.key = "coal",
              .name = Tr::mark("Coal plant"),
              .side = 4,
              .picture = "coal-plant",
              .price = 3000,
              .shortcut = "G",
              .purpose = Tr::mark("Powers %1 cells, and pollutes.")},
     .emission = 75,
     .capacity = 700,
     .value = 3000},
    {.kind = {.key = "nuclear",
              .name = Tr::mark("Nuclear plant"),
              .side = 4,
              .picture = "nuclear-plant",
              .price = 5000,
              .shortcut = "N",
              .purpose = Tr::mark("Powers %1 cells cleanly, with a slight risk of meltdown.")},
     .capacity = 2000,
     .value = 6000},
    {.kind = {.key = "police",
              .name = Tr::mark("Police station"),
              .side = 3,
              .picture = "police-station",
              .price = 500,
              .shortcut = "L",
              .purpose = Tr::mark("Lowers crime nearby. It needs power, a road and funding.")},
     .value = 1000},
    {.kind = {.key = "fire",
              .name = Tr::mark("Fire station"),
              .side = 3,
              .picture = "fire-station",
              .price = 500,
              .shortcut = "F",
              .purpose = Tr::mark("Puts out fires nearby. It needs power, a road and funding.")},
     .value = 1000},
    {.kind = {.key = "stadium",
              .name = Tr::mark("Stadium"),
              .side = 4,
              .picture = "stadium",
              .price = 5000,
              .shortcut = "U",
              .purpose = Tr::mark("Lets a large population keep growing.")},
     .value = 3000},
    {.kind = {.key = "seaport",
              .name = Tr::mark("Seaport"),
              .side = 4,
              .picture = "seaport",
              .price = 3000,
              .shortcut = "H",
              .purpose = Tr::mark("Lets a large industry keep growing.")},
     .emission = 100,
     .value = 5000},
    {.kind = {.key = "airport",
              .name = Tr::mark("Airport"),
              .side = 6,
              .picture = "airport",
              .price = 10000,
              .shortcut = "A",
              .purpose = Tr::mark("Lets a large commerce keep growing.")},
     .emission = 100,
     .value = 10000},
});
static_assert(kKindRows.size() <= kMostBuildingKinds);

inline constexpr auto kKinds = [] {
    std::array<BuildingKind, kKindRows.size()> kinds;
    for (std::size_t row = 0; row < kinds.size(); ++row) {
        kinds[row] = kKindRows[row].kind;
        kinds[row].figure = kKindRows[row].capacity;
    }
    return kinds;
}();

/// The covers of the buildings that a rule singles out.
struct Kind {
    static constexpr Cover Residential = coverOf(kKinds, "residential");
    static constexpr Cover Commercial = coverOf(kKinds, "commercial");
    static constexpr Cover Industrial = coverOf(kKinds, "industrial");
    static constexpr Cover Hospital = coverOf(kKinds, "hospital");
    static constexpr Cover Church = coverOf(kKinds, "church");
    static constexpr Cover Coal = coverOf(kKinds, "coal");
    static constexpr Cover Nuclear = coverOf(kKinds, "nuclear");
    static constexpr Cover Police = coverOf(kKinds, "police");
    static constexpr Cover FireStation = coverOf(kKinds, "fire");
    static constexpr Cover Stadium = coverOf(kKinds, "stadium");
    static constexpr Cover Seaport = coverOf(kKinds, "seaport");
    static constexpr Cover Airport = coverOf(kKinds, "airport");
};

constexpr bool isZone(Cover cover) {
    return cover >= Kind::Residential && cover <= Kind::Industrial;
}
constexpr int topLevel(Cover building) {
    return kKinds[rowOf(building)].topLevel();
}
constexpr int capacityOf(Cover cover) {
    return isBuilding(cover) ? kKindRows[rowOf(cover)].capacity : 0;
}
inline QString nameOf(Cover building) {
    return kKinds[rowOf(building)].name.text();
}

} // namespace holm::classic
