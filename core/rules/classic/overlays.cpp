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
        (zone.kind == Kind::Residential ? crowd.residents : crowd.jobs) += zone.level;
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

OverlayField balanceField(const City& city, CellRect area) {
    const Index& index = simulationOf(city).index;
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

const Layers& layersOf(const City& city) {
    return simulationOf(city).state.layers;
}

template <auto Layer>
OverlayField layerField(const City& city, CellRect area) {
    return fieldOf(layersOf(city).*Layer, area);
}

/// For a layer whose values go past the shades.
template <auto Layer>
QString layerText(const City& city, CellPos pos) {
    return numberText((layersOf(city).*Layer)[pos]);
}

OverlayLegend byteScale(const QString& summary) {
    return {numberText(0), numberText(kFullByte), summary};
}

template <auto Average>
OverlayLegend averageLegend(const City& city) {
    return byteScale(Tr::tr("City average: %1").arg(numberText(layersOf(city).*Average)));
}

OverlayField powerField(const City& city, CellRect area) {
    static_assert(Power::kCutOff == OverlayField::kDead && Power::kLive == OverlayField::kLive);
    return fieldOf(simulationOf(city).index.power.cells(), area,
                   [](std::uint8_t power) { return power == Power::kStarved ? OverlayField::kDead : power; });
}

OverlayLegend powerLegend(const City& city) {
    const Power& power = simulationOf(city).index.power;
    return {
        nameOf(Trouble::NoPower), powerText(Power::kLive),
        Tr::tr("Load %1 of a capacity of %2").arg(numberText(power.load()), numberText(power.capacity()))};
}

OverlayLegend balanceLegend(const City& city) {
    return {Tr::tr("More residents"), Tr::tr("More jobs"),
            Tr::tr("Whole city: %1").arg(balanceText(simulationOf(city).index.counts.census))};
}

QString balanceAt(const City& city, CellPos pos) {
    QString text;
    forEachNeighbourhood(simulationOf(city).index,
                         OverlayField::covering(CellRect::square(pos), kBalanceSide),
                         [&](CellPos, const Census& census) { text = balanceText(census); });
    return text;
}

OverlayField growthField(const City& city, CellRect area) {
    return fieldOf(layersOf(city).growth, area, [](double growth) {
        return growth == 0 ? OverlayField::kClear : divergingShade(growth / kMostGrowth);
    });
}

constexpr auto kOverlays = std::to_array<Overlay>({
    {"power",
     Tr::mark("Power"),
     {},
     powerField,
     powerLegend,
     [](const City& city, CellPos pos) { return powerText(simulationOf(city).index.power.cells()[pos]); },
     Overlay::Style::Power},
    {"balance", Tr::mark("Balance"), {215, 58}, balanceField, balanceLegend, balanceAt},
    {"population",
     Tr::mark("Population"),
     {60, -70, 0.17},
     layerField<&Layers::density>,
     [](const City&) { return byteScale(Tr::tr("How densely people live and work")); }},
    {"land-value",
     Tr::mark("Land value"),
     {105, 215, 0.125},
     layerField<&Layers::landValue>,
     averageLegend<&Layers::averageLandValue>},
    {"crime",
     Tr::mark("Crime"),
     {40, -20, 0.18},
     layerField<&Layers::crime>,
     averageLegend<&Layers::averageCrime>},
    {"pollution",
     Tr::mark("Pollution"),
     {105, 40, 0.13},
     layerField<&Layers::pollution>,
     averageLegend<&Layers::averagePollution>},
    {"traffic",
     Tr::mark("Traffic"),
     {105, -5, 0.18},
     layerField<&Layers::traffic>,
     [](const City&) {
         return byteScale(Tr::tr("Light from %1, heavy from %2").arg(kLightTraffic).arg(kHeavyTraffic));
     },
     nullptr,
     Overlay::Style::Traffic},
    {"police",
     Tr::mark("Police cover"),
     {215, 275, 0.15},
     layerField<&Layers::police>,
     [](const City&) { return byteScale(Tr::tr("Each point takes one off crime")); },
     layerText<&Layers::police>},
    {"fire",
     Tr::mark("Fire cover"),
     {75, 20, 0.17},
     layerField<&Layers::fire>,
     [](const City&) { return byteScale(Tr::tr("Fires go out sooner where it is high")); },
     layerText<&Layers::fire>},
    {"growth",
     Tr::mark("Growth"),
     {35, 245},
     growthField,
     [](const City&) {
         return OverlayLegend{Tr::tr("Declining"), Tr::tr("Growing"),
                              Tr::tr("Zones that have lately changed level")};
     },
     layerText<&Layers::growth>},
});

} // namespace

std::span<const Overlay> overlays() {
    return kOverlays;
}

std::optional<Reach> ClassicSimulation::reach(const City& city, const Tool& tool, CellPos topLeft) const {
    constexpr int kFarthestCover = 5 * CoarseLayer::kSide;
    const CellPos anchor = topLeft + anchorOffset(Kind::Police);
    if ((tool.cover != Kind::Police && tool.cover != Kind::FireStation) || !city.map.contains(anchor))
        return {};
    return Reach{overlayOf(tool.key),
                 fieldOf(coverOfOne(city.map, index.roads, anchor),
                         CellRect::square(anchor).grown(kFarthestCover).intersected(city.map.bounds()))};
}

} // namespace holm::classic
