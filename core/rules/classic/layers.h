#pragma once

// Land value, nature, pollution, crime and the stations' cover.

#include "core/rules/classic/index.h"
#include "core/rules/classic/smoothing.h"

namespace holm::classic {

inline constexpr int kNaturePerCell = 15;
inline constexpr int kMostCover = 30000;

constexpr bool isBuilt(Cell cell) {
    return cell.cover == Cover::Network || cell.cover == Cover::Fountain || cell.isBuilding();
}

constexpr bool isNature(Cell cell) {
    return cell.cover == Cover::Park || (cell.cover == Cover::None && !cell.isBare());
}

/// The pollution from a cell, apart from its traffic.
int emissionAt(const Map& map, CellPos pos);

/// Land value as a sum, for the layer and for the inspector. Narrow, so that the layer's loop is wide.
struct LandValueTerms {
    static constexpr std::int16_t kLeast = 1, kMost = 250;

    std::int16_t centre;
    std::int16_t nature;
    std::int16_t pollution;
    std::int16_t crime;

    static constexpr LandValueTerms of(std::uint8_t distance, std::uint8_t nature, std::uint8_t pollution,
                                       std::uint8_t crime) {
        constexpr int kPerStep = 4, kSteps = 34, kFearedCrime = 190, kFear = 20;
        return {static_cast<std::int16_t>(kPerStep * (kSteps - distance / 2)), nature,
                static_cast<std::int16_t>(-pollution),
                static_cast<std::int16_t>(crime > kFearedCrime ? -kFear : 0)};
    }
    constexpr std::int16_t sum() const {
        return static_cast<std::int16_t>(centre + nature + pollution + crime);
    }
    constexpr std::uint8_t total() const {
        return static_cast<std::uint8_t>(std::min(std::max(sum(), kLeast), kMost));
    }
};

struct CrimeTerms {
    static constexpr std::int16_t kBase = 128, kMostUnpoliced = 300, kMost = 250;

    std::int16_t landValue;
    std::int16_t density;
    std::int16_t police;

    static constexpr CrimeTerms of(std::uint8_t landValue, std::uint8_t density, std::int16_t cover) {
        return {static_cast<std::int16_t>(-landValue), density, static_cast<std::int16_t>(-cover)};
    }
    constexpr std::int16_t sum() const {
        return static_cast<std::int16_t>(kBase + landValue + density + police);
    }
    constexpr std::uint8_t total() const {
        const auto unpoliced =
            std::min(static_cast<std::int16_t>(kBase + landValue + density), kMostUnpoliced);
        const auto policed = static_cast<std::int16_t>(unpoliced + police);
        return static_cast<std::uint8_t>(std::min(std::max(policed, std::int16_t{0}), kMost));
    }
};

Layers blankLayers(MapSize map);
/// From pollution and nature as they stand, so it comes before the two below.
void updateLandValue(Layers& layers, const Sources& sources);
void updateNature(Layers& layers, const Sources& sources);
/// A road's traffic is the mean of the two given: before and after this tick's trips.
void updatePollution(Layers& layers, const Sources& sources, const FineLayer& trafficBefore,
                     const FineLayer& trafficAfter);
void updateCrime(Layers& layers);

/// What a station adds to its block before the cover is blurred.
int strengthOf(const Building& station, const Index& index, double fundedShare);
/// The cover of all police or all fire stations.
CoarseLayer coverOf(Cover station, const Index& index, const Statement& budget, MapSize map);
/// The cover of one station with power, a road and full funding.
CoarseLayer coverOfOne(const Map& map, const Roads& roads, CellPos anchor);

/// The corner of the first block with the highest value.
CellPos peakOf(const FineLayer& layer);

} // namespace holm::classic
