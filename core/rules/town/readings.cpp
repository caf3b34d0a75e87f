// What Town rules tell the views: the gauge, overlays and the inspector.

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/rules/town/news.h"
#include "core/rules/town/orders.h"

namespace holm::town {
namespace {

constexpr double kTargetShare = 1.0 / kKindCount;
/// What one kind has over its quarter, others lack; so this much alone reaches the limit.
constexpr double kFullExcess = kImbalanceLimit / 2.0;
/// The top of the Population overlay's scale, a little over what the best game reaches.
constexpr std::int64_t kCrowdedHome = 200'000;

/// The limit is on the difference in weight, which a large town's shares are too coarse to show. So
/// past a size of 2 the gauge keeps that size's scale.
double gaugeValueOf(const Mix& mix, int kind) {
    constexpr std::int64_t kLargestScale = 2 * kWeightUnit;
    if (mix.size() <= kLargestScale)
        return mix.share(kind);
    return std::clamp(kTargetShare + static_cast<double>(mix.excess(kind)) / (kKindCount * kLargestScale),
                      0.0, 1.0);
}

QString weightText(std::int64_t weight, int unit) {
    return decimalText(static_cast<double>(weight) / unit, 2);
}

QString balanceText(const Mix& mix, int kind) {
    return Tr::tr("%1: weight %2, against a target of %3")
        .arg(kBuildings[kind].name.text(), weightText(mix.weight(kind), kWeightUnit),
             weightText(mix.size(), kImbalanceUnit));
}

std::int64_t peoplePerHome(const TownSimulation& sim) {
    const int homes = sim.mix().counts[kHome];
    return homes == 0 ? 0 : std::llround(sim.population() / homes);
}

/// Shades each building by `Shade(simulation, kind)`.
template <auto Shade>
OverlayField fieldOf(const City& city, CellRect area) {
    std::array<std::uint8_t, kKindCount> shades{};
    for (int kind = 0; kind < kKindCount; ++kind)
        shades[kind] = Shade(simulationOf(city), kind);
    OverlayField field = OverlayField::covering(area, 1);
    for (const CellPos pos : area)
        if (const auto kind = kindOf(city.map[pos]))
            field.shades[pos - field.origin] = shades[*kind];
    return field;
}

template <auto Words>
QString textOf(const City& city, CellPos pos) {
    const auto kind = kindOf(city.map[pos]);
    return kind ? Words(simulationOf(city), *kind) : QString();
}

std::uint8_t powerShade(const TownSimulation& sim, int) {
    return sim.mix().hasPlant() ? OverlayField::kLive : OverlayField::kDead;
}

QString powerWords(const TownSimulation& sim, int) {
    return sim.mix().hasPlant() ? Tr::tr("Powered") : nameOf(Trouble::NoPower);
}

OverlayLegend powerLegend(const City& city) {
    const int plants = simulationOf(city).mix().counts[kPlant];
    return {nameOf(Trouble::NoPower), Tr::tr("Powered"),
            Tr::tr("One plant powers the whole town. It has %n plant(s).", nullptr, plants)};
}

std::uint8_t balanceShade(const TownSimulation& sim, int kind) {
    return OverlayField::shadeOf(0.5 + static_cast<double>(sim.mix().excess(kind)) / (2 * kFullExcess));
}

QString balanceWords(const TownSimulation& sim, int kind) {
    return balanceText(sim.mix(), kind);
}

OverlayLegend balanceLegend(const City& city) {
    return {Tr::tr("Too few"), Tr::tr("Too many"),
            Tr::tr("The imbalance is %1. The town grows while it is under 0.5.")
                .arg(imbalanceText(simulationOf(city).mix()))};
}

std::uint8_t crowdShade(const TownSimulation& sim, int kind) {
    return kind == kHome ? OverlayField::shadeOf(static_cast<double>(peoplePerHome(sim)) / kCrowdedHome)
                         : OverlayField::kClear;
}

QString crowdWords(const TownSimulation& sim, int kind) {
    return kind == kHome ? Tr::tr("Residents: %1").arg(numberText(peoplePerHome(sim))) : QString();
}

OverlayLegend crowdLegend(const City& city) {
    return {numberText(0), numberText(kCrowdedHome),
            Tr::tr("The residents are shared among the homes: %1 in each.")
                .arg(numberText(peoplePerHome(simulationOf(city))))};
}

constexpr auto kOverlays = std::to_array<Overlay>({
    {"power",
     Tr::mark("Power"),
     {},
     fieldOf<powerShade>,
     powerLegend,
     textOf<powerWords>,
     Overlay::Style::Power},
    {"balance", Tr::mark("Balance"), {215, 58}, fieldOf<balanceShade>, balanceLegend, textOf<balanceWords>},
    {"population",
     Tr::mark("Population"),
     {60, -70, 0.17},
     fieldOf<crowdShade>,
     crowdLegend,
     textOf<crowdWords>},
});

std::vector<TroubledBuilding> darkBuildings(const City& city, const Mix& mix, CellRect area,
                                            std::size_t most) {
    std::vector<TroubledBuilding> dark;
    most = mix.hasPlant() ? 0 : std::min<std::size_t>(most, mix.buildings());
    for (const CellPos pos : area.intersected(city.map.bounds())) {
        if (dark.size() == most)
            break;
        if (city.map[pos].isBuilding())
            dark.push_back({pos, Trouble::NoPower});
    }
    return dark;
}

} // namespace

std::vector<GaugeBar> TownSimulation::gauge() const {
    std::vector<GaugeBar> bars(kKindCount);
    for (int kind = 0; kind < kKindCount; ++kind)
        bars[kind] = {&kBuildings[kind], gaugeValueOf(mix_, kind), kTargetShare, false,
                      balanceText(mix_, kind)};
    return bars;
}

std::vector<Notice> TownSimulation::notices(const City&) const {
    std::vector<Notice> all(state.news.size());
    std::ranges::transform(state.news, all.begin(), noticeOf);
    return all;
}

std::vector<Actor> TownSimulation::actors() const {
    return {{Actor::Kind::Cursor, state.cursor, previousCursor_.value_or(state.cursor)}};
}

std::span<const Overlay> overlays() {
    return kOverlays;
}

Inspection TownSimulation::inspect(const City& city, CellPos pos) const {
    const Cell cell = city.map.cellOrSea(pos);
    Inspection report{.title = nameOf(cell, kBuildings), .area = CellRect::square(pos)};
    const auto kind = kindOf(cell);
    if (!kind) {
        report.verdict = Tr::tr("Where a building stands makes no difference: only the mix counts.");
        return report;
    }
    report.trouble = mix_.hasPlant() ? Trouble::None : Trouble::NoPower;
    report.overlay = overlayOf(mix_.hasPlant() ? "balance" : "power");
    report.verdict = report.overlay->legend(city).summary;
    report.remedy = adviceFor(economy(city));
    report.facts = {{Tr::tr("Buildings of this kind"), numberText(mix_.counts[*kind])},
                    {Tr::tr("Their weight"), weightText(mix_.weight(*kind), kWeightUnit)},
                    {Tr::tr("Target weight"), weightText(mix_.size(), kImbalanceUnit)},
                    {Tr::tr("Growth a year"), yearlyGrowthText(mix_.growth())}};
    if (kind == kHome)
        report.facts.push_back({Tr::tr("Residents"), numberText(peoplePerHome(*this))});
    return report;
}

std::vector<TroubledBuilding> TownSimulation::unserved(const City& city, CellRect area) const {
    return darkBuildings(city, mix_, area, mix_.buildings());
}

std::vector<TroubledBuilding> TownSimulation::troubles(const City& city, std::size_t most) const {
    return darkBuildings(city, mix_, city.map.bounds(), most);
}

QString TownSimulation::toolEffect(const City& city, const Tool& tool) const {
    const auto kind = kindOf(Cell{.cover = tool.cover});
    if (!kind)
        return {};
    const Mix now = outlookOf(city).economy.mix;
    const Mix then = now.with(*kind);
    if (!then.hasPlant())
        return Tr::tr("No growth without a plant");
    return Tr::tr("Growth a year: %1 → %2")
        .arg(yearlyGrowthText(now.growth()), yearlyGrowthText(then.growth()));
}

} // namespace holm::town
