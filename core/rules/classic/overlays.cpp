#include "core/base/text.h"
#include "core/map/box_sums.h"
#include "core/rules/classic/demand.h"
#include "core/rules/classic/layers.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/classic/traffic.h"
#include "core/rules/classic/zones.h"

namespace holm::classic {
namespace {

/// Balance looks this many blocks each way, some 16 cells.
constexpr int kBalanceSide = 4;
constexpr int kBalanceReach = 4;

template <typename T, int Side, typename Shade>
OverlayField fieldOf(const Layer<T, Side>& layer, CellRect area, Shade shade) {
    OverlayField field = OverlayField::covering(area, Side);
    const BlockPos first = layer.blockOf(field.origin);
    for (int y = 0; y < field.shades.height(); ++y) {
        const T* const row = layer.row(first.y + y) + first.x;
        std::transform(row, row + field.shades.width(), &field.shades[{0, y}], shade);
    }
    return field;
}

template <typename T, int Side>
OverlayField fieldOf(const Layer<T, Side>& layer, CellRect area) {
    return fieldOf(layer, area, [](T value) {
        return static_cast<std::uint8_t>(std::min<T>(value, OverlayField::kHighest));
    });
}

/// The shade for a value from -1 to 1.
std::uint8_t divergingShade(double value) {
    constexpr int kHalf = OverlayField::kHighest - OverlayField::kMiddle;
    return static_cast<std::uint8_t>(OverlayField::kMiddle + static_cast<int>(value * kHalf));
}

struct Crowd {
    int residents = 0;
    int jobs = 0;

    friend Crowd operator+(Crowd a, Crowd b) { return {a.residents + b.residents, a.jobs + b.jobs}; }
    friend Crowd operator-(Crowd a, Crowd b) { return {a.residents - b.residents, a.jobs - b.jobs}; }
};

/// Calls `visit(block, census)` with the people around each block of `field` that has something built.
template <typename Visit>
void forEachNeighbourhood(const Index& index, const OverlayField& field, Visit visit) {
    const CellRect wider = field.area().grown(kBalanceSide * kBalanceReach);
    Grid<Crowd> crowds({wider.width / kBalanceSide, wider.height / kBalanceSide});
    index.buildings.forEachIn(wider, [&](int slot) {
        const Building& zone = index.buildings[slot];
        Crowd& crowd = crowds[{(zone.x - wider.x) / kBalanceSide, (zone.y - wider.y) / kBalanceSide}];
        (zone.kind == Cover::Residential ? crowd.residents : crowd.jobs) += zone.level;
    });
    const BoxSums<Crowd> sums(crowds);
    const FineLayer& built = index.sources.built;
    for (const CellPos block : field.shades.bounds()) {
        // The layer's border makes it safe to look one block past the map.
        const std::uint8_t* const first = &built.values()[built.indexOf(field.cornerOf(block))];
        if ((first[0] | first[1] | first[built.stride()] | first[built.stride() + 1]) == 0)
            continue;
        if (const Crowd crowd = sums.around(block + CellPos{kBalanceReach, kBalanceReach}, kBalanceReach);
            crowd.residents + crowd.jobs > 0)
            visit(block, Census{crowd.residents, crowd.jobs});
    }
}

OverlayField balanceField(const Index& index, CellRect area) {
    OverlayField field = OverlayField::covering(area, kBalanceSide);
    forEachNeighbourhood(index, field, [&](CellPos block, const Census& census) {
        field.shades[block] = divergingShade(balanceOf(census));
    });
    return field;
}

QString balanceText(const Census& census) {
    return Tr::tr("%1 jobs for %2 residents")
        .arg(numberText(Census{0, census.commerce, census.industry}.people()),
             numberText(Census{census.residents}.people()));
}

QString powerText(std::uint8_t power) {
    switch (power) {
    case Power::kLive: return Tr::tr("Has power");
    case Power::kCutOff: return Tr::tr("Not joined to a plant");
    case Power::kStarved: return nameOf(Trouble::NoCapacity);
    default: return {};
    }
}

} // namespace

std::vector<Overlay> ClassicSimulation::overlays() const {
    std::vector<Overlay> all(kOverlayCount);
    for (int overlay = 0; overlay < kOverlayCount; ++overlay)
        all[overlay] = static_cast<Overlay>(overlay);
    return all;
}

OverlayLegend ClassicSimulation::legend(const City&, Overlay overlay) const {
    const auto scale = [](int most, const QString& summary) {
        return OverlayLegend{false, numberText(0), numberText(most), summary};
    };
    const auto average = [](int value) { return Tr::tr("City average: %1").arg(numberText(value)); };
    const Layers& layers = state.layers;
    switch (overlay) {
    case Overlay::Power:
        return {false, nameOf(Trouble::NoPower), powerText(Power::kLive),
                Tr::tr("Load %1 of a capacity of %2")
                    .arg(numberText(index.power.load()), numberText(index.power.capacity()))};
    case Overlay::Balance:
        return {true, Tr::tr("More residents"), Tr::tr("More jobs"),
                Tr::tr("Whole city: %1").arg(balanceText(index.counts.census))};
    case Overlay::Population: return scale(kFullByte, Tr::tr("The density of residents and jobs"));
    case Overlay::LandValue: return scale(kFullByte, average(layers.averageLandValue));
    case Overlay::Crime: return scale(kFullByte, average(layers.averageCrime));
    case Overlay::Pollution: return scale(kFullByte, average(layers.averagePollution));
    case Overlay::Traffic:
        return scale(kFullByte, Tr::tr("Light from %1, heavy from %2").arg(kLightTraffic).arg(kHeavyTraffic));
    case Overlay::Police: return scale(kFullByte, Tr::tr("Each point takes one off crime"));
    case Overlay::Fire: return scale(kFullByte, Tr::tr("Fires go out sooner where it is high"));
    case Overlay::Growth:
        return {true, Tr::tr("Declining"), Tr::tr("Growing"), Tr::tr("Zones that have lately changed level")};
    }
    return {};
}

OverlayField ClassicSimulation::overlay(const City&, Overlay overlay, CellRect area) const {
    const Layers& layers = state.layers;
    switch (overlay) {
    case Overlay::Power:
        static_assert(Power::kCutOff == OverlayField::kDead && Power::kLive == OverlayField::kLive);
        return fieldOf(index.power.cells(), area, [](std::uint8_t power) {
            return power == Power::kStarved ? OverlayField::kDead : power;
        });
    case Overlay::Balance: return balanceField(index, area);
    case Overlay::Population: return fieldOf(layers.density, area);
    case Overlay::LandValue: return fieldOf(layers.landValue, area);
    case Overlay::Crime: return fieldOf(layers.crime, area);
    case Overlay::Pollution: return fieldOf(layers.pollution, area);
    case Overlay::Traffic: return fieldOf(layers.traffic, area);
    case Overlay::Police: return fieldOf(layers.police, area);
    case Overlay::Fire: return fieldOf(layers.fire, area);
    case Overlay::Growth:
        return fieldOf(layers.growth, area, [](double growth) {
            return growth == 0 ? OverlayField::kClear : divergingShade(growth / kMostGrowth);
        });
    }
    return {};
}

QString ClassicSimulation::overlayText(const City& city, Overlay overlay, CellPos pos) const {
    if (!city.map.contains(pos))
        return {};
    QString text;
    switch (overlay) {
    case Overlay::Power: return powerText(index.power.cells()[pos]);
    case Overlay::Balance:
        forEachNeighbourhood(index, OverlayField::covering(CellRect::square(pos), kBalanceSide),
                             [&](CellPos, const Census& census) { text = balanceText(census); });
        return text;
    case Overlay::Police: return numberText(state.layers.police[pos]);
    case Overlay::Fire: return numberText(state.layers.fire[pos]);
    case Overlay::Growth: return numberText(state.layers.growth[pos]);
    default: return numberText(this->overlay(city, overlay, CellRect::square(pos)).at(pos));
    }
}

std::optional<OverlayField> ClassicSimulation::reach(const City& city, Tool tool, CellPos topLeft) const {
    constexpr int kFarthestCover = 5 * CoarseLayer::kSide;
    const CellPos anchor = topLeft + anchorOffset(Cover::Police);
    if ((tool != Tool::Police && tool != Tool::Fire) || !city.map.contains(anchor))
        return {};
    return fieldOf(coverOfOne(city.map, index.roads, anchor),
                   CellRect::square(anchor).grown(kFarthestCover).intersected(city.map.bounds()));
}

} // namespace holm::classic
