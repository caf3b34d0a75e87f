#include "core/rules/classic/layers.h"

#include "core/rules/classic/traffic.h"

namespace holm::classic {
namespace {

constexpr std::uint8_t kLightRoadEmission = 50;
constexpr std::uint8_t kHeavyRoadEmission = 75;
constexpr int kFireEmission = 90;
constexpr int kPollutionPasses = 2;

constexpr int kStationStrength = 1000;
constexpr int kCoverPasses = 3;

/// The mean over the blocks where `mask` is not 0. The values must be 0 elsewhere.
int meanOver(const FineLayer& layer, const FineLayer& mask) {
    const auto values = layer.values();
    const auto counted = mask.values();
    int sum = 0;
    int count = 0;
    // Runs this short fit 16-bit sums, of which the processor adds the most at once.
    constexpr std::size_t kRun = 256;
    for (std::size_t first = 0; first < values.size(); first += kRun) {
        std::uint16_t runSum = 0;
        std::uint16_t runCount = 0;
        for (std::size_t i = first, end = std::min(values.size(), first + kRun); i < end; ++i) {
            runSum = static_cast<std::uint16_t>(runSum + values[i]);
            runCount = static_cast<std::uint16_t>(runCount + std::min<std::uint8_t>(counted[i], 1));
        }
        sum += runSum;
        count += runCount;
    }
    return count == 0 ? 0 : sum / count;
}

/// Calls `visit(first, count, coarse)` for each band of 2-blocks that shares a row of `layer`: `count`
/// blocks from index `first`, with the coarser layer's value repeated for each of them.
template <typename T, int Side, typename Visit>
void forEachBand(const FineLayer& fine, const Layer<T, Side>& layer, Visit visit) {
    constexpr int kRepeat = Side / FineLayer::kSide;
    const int stride = fine.stride();
    std::vector<T> band(static_cast<std::size_t>(kRepeat * stride + kRepeat));
    for (int y = 0; y < layer.rows(); ++y) {
        const T* const row = layer.row(y);
        T* const repeated = band.data();
        for (int x = 0, columns = layer.columns(); x < columns; ++x)
            for (int copy = 0; copy < kRepeat; ++copy)
                repeated[kRepeat * x + copy] = row[x];
        const int rows = std::min(kRepeat, fine.rows() - y * kRepeat);
        for (int copy = 1; copy < rows; ++copy)
            std::copy_n(repeated, stride, repeated + copy * stride);
        visit(fine.indexOf(BlockPos{0, y * kRepeat}), rows * stride, repeated);
    }
}

CellPos postOf(const Building& station, const Roads& roads) {
    return station.hasRoad() ? roads.posOf(station.door) : station.anchor();
}

} // namespace

int emissionAt(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    if (!cell.isBuilding())
        return cell.cover == Cover::Fire ? kFireEmission : cell.cover == Cover::Radiation ? kFullByte : 0;
    const int emission = kKindRows[rowOf(cell.cover)].emission;
    return emission > 0 && isZone(cell.cover) && map[anchorOf(pos, cell)].level() == 0 ? 0 : emission;
}

Layers blankLayers(MapSize map) {
    Layers layers;
    Layers::forEach([&](const char*, auto member) {
        layers.*member = std::remove_reference_t<decltype(layers.*member)>(map);
    });
    return layers;
}

void updateLandValue(Layers& layers, const Sources& sources) {
    forEachBand(layers.landValue, layers.nature, [&](int first, int count, const std::uint8_t* nature) {
        std::uint8_t* __restrict const value = &layers.landValue.write()[first];
        const std::uint8_t* const built = &sources.built.values()[first];
        const std::uint8_t* const distance = &layers.distance.values()[first];
        const std::uint8_t* const pollution = &layers.pollution.values()[first];
        const std::uint8_t* const crime = &layers.crime.values()[first];
        for (int i = 0; i < count; ++i)
            value[i] = built[i] & LandValueTerms::of(distance[i], nature[i], pollution[i], crime[i]).total();
    });
    layers.averageLandValue = meanOver(layers.landValue, layers.landValue);
}

void updateNature(Layers& layers, const Sources& sources) {
    std::ranges::copy(sources.nature.values(), layers.nature.write().begin());
    blur(layers.nature, 1);
}

void updatePollution(Layers& layers, const Sources& sources, const FineLayer& trafficBefore,
                     const FineLayer& trafficAfter) {
    const std::span<std::uint8_t> pollution = layers.pollution.write();
    const std::uint8_t* const emission = sources.emission.values().data();
    const std::uint8_t* const roads = sources.roads.values().data();
    const std::uint8_t* const before = trafficBefore.values().data();
    const std::uint8_t* const after = trafficAfter.values().data();
    for (std::size_t i = 0; i < pollution.size(); ++i) {
        const auto twice = static_cast<std::int16_t>(before[i] + after[i]);
        const auto exhaust = static_cast<std::int16_t>(
            (twice >= 2 * kLightTraffic ? kLightRoadEmission : 0) +
            (twice >= 2 * kHeavyTraffic ? kHeavyRoadEmission - kLightRoadEmission : 0));
        pollution[i] = static_cast<std::uint8_t>(
            std::min<std::int16_t>(kFullByte, static_cast<std::int16_t>(emission[i] + roads[i] * exhaust)));
    }
    spread(layers.pollution, kPollutionPasses);
    layers.averagePollution = meanOver(layers.pollution, layers.pollution);
}

void updateCrime(Layers& layers) {
    forEachBand(layers.crime, layers.police, [&](int first, int count, const std::int16_t* cover) {
        std::uint8_t* __restrict const crime = &layers.crime.write()[first];
        const std::uint8_t* const value = &layers.landValue.values()[first];
        const std::uint8_t* const density = &layers.density.values()[first];
        for (int i = 0; i < count; ++i)
            crime[i] =
                CrimeTerms::of(value[i], density[i], cover[i]).total() & (value[i] != 0 ? kFullByte : 0);
    });
    layers.averageCrime = meanOver(layers.crime, layers.landValue);
}

int strengthOf(const Building& station, const Index& index, double fundedShare) {
    return static_cast<int>(kStationStrength * fundedShare) / (index.power.reaches(station) ? 1 : 2) /
           (station.hasRoad() ? 1 : 2);
}

CoarseLayer coverOf(Cover station, const Index& index, const Statement& budget, MapSize map) {
    CoarseLayer cover(map);
    if (index.counts.of(station) == 0)
        return cover;
    const double share = budget.fundedShare(station == Kind::Police ? kPoliceService : kFireService);
    for (const Building& building : index.buildings.all()) {
        if (building.kind != station)
            continue;
        const CellPos post = postOf(building, index.roads);
        cover.set(post, static_cast<std::int16_t>(
                            std::min(kMostCover, cover[post] + strengthOf(building, index, share))));
    }
    blur(cover, kCoverPasses);
    return cover;
}

CoarseLayer coverOfOne(const Map& map, const Roads& roads, CellPos anchor) {
    const Building station{.x = static_cast<std::int16_t>(anchor.x),
                           .y = static_cast<std::int16_t>(anchor.y),
                           .door = roads.doorOf(map, anchor)};
    CoarseLayer cover(map.size());
    cover.set(postOf(station, roads), kStationStrength);
    blur(cover, kCoverPasses);
    return cover;
}

CellPos peakOf(const FineLayer& layer) {
    const auto values = layer.values();
    const auto first = values.begin() + layer.stride();
    return layer.cornerOf(static_cast<int>(std::max_element(first, values.end()) - values.begin()));
}

} // namespace holm::classic
