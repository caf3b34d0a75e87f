#pragma once

// Sim Town's arithmetic, exact in integers. The game and its solver both play by these functions.

#include "core/map/building_kind.h"

#include <array>
#include <compare>
#include <cstdlib>
#include <optional>

namespace holm::town {

inline constexpr int kKindCount = 4;
/// A "kind" is a row of this.
inline constexpr std::array<BuildingKind, kKindCount> kBuildings{{
    {.key = "residential",
     .name = Tr::mark("Residential"),
     .picture = "cottage",
     .price = 2,
     .group = ToolGroup::Zones,
     .shortcut = "R",
     .purpose = Tr::mark("Homes. The perfect mix has 5 in every 14 buildings.")},
    {.key = "commercial",
     .name = Tr::mark("Commercial"),
     .picture = "corner-shop",
     .price = 3,
     .group = ToolGroup::Zones,
     .shortcut = "C",
     .purpose = Tr::mark("Shops. The perfect mix has 4 in every 14 buildings.")},
    {.key = "industrial",
     .name = Tr::mark("Industrial"),
     .picture = "workshop",
     .price = 4,
     .group = ToolGroup::Zones,
     .shortcut = "I",
     .purpose = Tr::mark("Industry. The perfect mix has 3 in every 14 buildings.")},
    {.key = "plant",
     .name = Tr::mark("Power plant"),
     .picture = "small-plant",
     .price = 5,
     .shortcut = "E",
     .purpose = Tr::mark("Power. The perfect mix has 2 in every 14 buildings.")},
}};
inline constexpr int kHome = 0, kShop = 1, kFactory = 2, kPlant = 3;
/// In sixtieths.
inline constexpr std::array<int, kKindCount> kWeights{12, 15, 20, 30};
/// The original's key for each.
inline constexpr std::string_view kBuildKeys = "rcie";

constexpr Cover coverOf(int kind) {
    return buildingCover(kind, 1);
}

constexpr std::optional<int> kindOf(Cell cell) {
    return cell.isBuilding() ? std::optional(rowOf(cell.cover)) : std::nullopt;
}

constexpr std::optional<int> kindOfKey(char key) {
    const std::size_t kind = kBuildKeys.find(key);
    return kind < kBuildKeys.size() ? std::optional(static_cast<int>(kind)) : std::nullopt;
}

inline constexpr Money kStartingFunds = 20;
inline constexpr Money kReclaimingPrice = 1;
inline constexpr int kTicksPerYear = 10;
/// A game is ticks 0 to 1000.
inline constexpr Tick kGameTicks = 1001;

inline constexpr int kWeightUnit = 60;
inline constexpr int kImbalanceUnit = kKindCount * kWeightUnit;
/// The town grows while its imbalance is under 0.5.
inline constexpr int kImbalanceLimit = kImbalanceUnit / 2;

/// In 14,400ths of a thousand people.
using Population = std::int64_t;
inline constexpr Population kThousand = Population{kWeightUnit} * kImbalanceUnit;
inline constexpr Population kMostPopulation = 100'000'000'000'000'000;
/// The first coin of tax needs more people than this, and there is one more for each whole kTaxStep.
inline constexpr Population kTaxThreshold = 20 * kThousand;
inline constexpr Population kTaxStep = 100 * kThousand;

/// The original's score.
constexpr double thousandsOf(Population population) {
    return static_cast<double>(population) / kThousand;
}

constexpr double peopleOf(Population population) {
    return thousandsOf(population) * 1000;
}

constexpr bool isTaxTick(Tick tick) {
    return tick % kTicksPerYear == 1;
}

constexpr Money taxOn(Population population) {
    return (population > kTaxThreshold ? 1 : 0) + population / kTaxStep;
}

constexpr double yearOfTick(Tick tick) {
    return kFirstYear + static_cast<double>(std::max<Tick>(tick - 1, 0)) / kTicksPerYear;
}

/// How many buildings of each kind a town has.
struct Mix {
    std::array<int, kKindCount> counts{};

    constexpr Mix with(int kind, int more = 1) const {
        Mix changed = *this;
        changed.counts[kind] += more;
        return changed;
    }
    /// Once a cell has changed.
    constexpr Mix after(Cell was, Cell is) const {
        const auto lost = kindOf(was);
        const auto gained = kindOf(is);
        const Mix rest = lost ? with(*lost, -1) : *this;
        return gained ? rest.with(*gained) : rest;
    }
    constexpr int buildings() const { return counts[0] + counts[1] + counts[2] + counts[3]; }
    constexpr bool hasPlant() const { return counts[kPlant] > 0; }
    constexpr std::int64_t weight(int kind) const { return std::int64_t{counts[kind]} * kWeights[kind]; }
    /// s, in sixtieths.
    constexpr std::int64_t size() const { return weight(0) + weight(1) + weight(2) + weight(3); }
    /// How far a kind is over a quarter of the size, in 240ths.
    constexpr std::int64_t excess(int kind) const { return kKindCount * weight(kind) - size(); }
    /// d, in 240ths.
    std::int64_t imbalance() const {
        if (size() == 0)
            return kImbalanceUnit;
        return std::abs(excess(0)) + std::abs(excess(1)) + std::abs(excess(2)) + std::abs(excess(3));
    }
    double share(int kind) const {
        return size() == 0 ? 0 : static_cast<double>(weight(kind)) / static_cast<double>(size());
    }
    double shownSize() const { return static_cast<double>(size()) / kWeightUnit; }
    double shownImbalance() const { return static_cast<double>(imbalance()) / kImbalanceUnit; }
    /// In one tick.
    Population growth() const { return hasPlant() ? size() * (kImbalanceLimit - imbalance()) : 0; }
    /// The kind that is furthest under its quarter; the lighter building on a tie.
    constexpr int scarcest() const {
        int least = kHome;
        for (int kind = 0; kind < kKindCount; ++kind)
            if (weight(kind) < weight(least))
                least = kind;
        return least;
    }

    friend constexpr auto operator<=>(const Mix&, const Mix&) = default;
};

constexpr Population grown(Population population, Population growth) {
    return std::clamp<Population>(population + growth, 0, kMostPopulation);
}

/// All that the score depends on.
struct Economy {
    Mix mix;
    Population population = 0;
    Money funds = kStartingFunds;
    /// The next tick to be played.
    Tick tick = 0;

    /// The rest of a tick, after its key has acted and been paid for.
    void finishTick() {
        population = grown(population, mix.growth());
        if (isTaxTick(tick++))
            funds = std::min(kMostMoney, funds + taxOn(population));
    }
    /// With no people and no money, nothing can ever change.
    bool isHopeless() const { return population == 0 && funds <= 0 && mix.growth() <= 0; }

    friend constexpr bool operator==(const Economy&, const Economy&) = default;
};

} // namespace holm::town
