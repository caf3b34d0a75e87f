// The inspector's answers, in words.

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/rules/classic/demand.h"
#include "core/rules/classic/diagnosis.h"
#include "core/rules/classic/layers.h"
#include "core/rules/classic/parameters.h"
#include "core/rules/classic/trips.h"
#include "core/rules/classic/zones.h"

namespace holm::classic {
namespace {

void say(Inspection& inspection, const QString& verdict, const QString& remedy,
         const Overlay* overlay = nullptr) {
    inspection.verdict = verdict;
    inspection.remedy = remedy;
    inspection.overlay = overlay;
}

void explainNoPower(Inspection& inspection, const City& city, const Building& building) {
    if (simulationOf(city).index.power.capacity() == 0)
        return say(inspection, Tr::tr("It has no power, because the city has no plant."),
                   Tr::tr("Build a plant, and join it to here with wire."), overlayOf("power"));
    inspection.highlights = powerGapOf(city, building);
    if (inspection.highlights.empty())
        return say(inspection, Tr::tr("It has no power, and no live line is near."),
                   Tr::tr("Lay wire from a plant to here."), overlayOf("power"));
    inspection.place = inspection.highlights.front();
    say(inspection,
        Tr::tr("It has no power: the line is broken at %1, %2.")
            .arg(inspection.place->x)
            .arg(inspection.place->y),
        Tr::tr("Lay wire where the map is marked."), overlayOf("power"));
}

QString demandRemedy(const ClassicSimulation& sim, Cover zone) {
    if (parameter<int>(sim, "tax") > kDefaultTax)
        return Tr::tr("Lower the tax.");
    return zone == Kind::Residential
               ? Tr::tr("Residents follow jobs: zone industry and commerce, or lower the tax.")
               : Tr::tr("Jobs follow residents: zone more homes, or lower the tax.");
}

void explainTrouble(Inspection& inspection, const City& city, const Building& building) {
    const ClassicSimulation& sim = simulationOf(city);
    const Layers& layers = sim.state.layers;
    const CellPos anchor = building.anchor();
    switch (inspection.trouble) {
    case Trouble::None: break;
    case Trouble::Hazard:
        return say(
            inspection, Tr::tr("It cannot change while fire, flood water or radiation is on its lot."),
            Tr::tr("Fire and flood pass by themselves. Radiation lasts for decades: build elsewhere."));
    case Trouble::NoPower: return explainNoPower(inspection, city, building);
    case Trouble::NoCapacity:
        return say(inspection,
                   Tr::tr("It has no power: the plants can supply %1 cells, and %2 are joined to them.")
                       .arg(numberText(sim.index.power.capacity()), numberText(sim.index.power.load())),
                   Tr::tr("Build another plant, and join it to the grid."), overlayOf("power"));
    case Trouble::NoRoad:
        return say(inspection,
                   isZone(building.kind) ? Tr::tr("It has no road, so whoever moves in soon leaves again.")
                                         : Tr::tr("It has no road, so it works at half strength."),
                   Tr::tr("Lay road or rail along one of its sides. A corner is not enough."));
    case Trouble::TripsFail:
        return say(
            inspection,
            Tr::tr("Its trips fail: the marked roads seldom lead to homes or other firms within %1 cells.")
                .arg(kLongestTrip),
            Tr::tr("Join these roads to other zones, or zone along them. Dead ends lose trips."));
    case Trouble::Polluted:
        return say(
            inspection,
            Tr::tr("It is too polluted here for homes: pollution is %1.").arg(layers.pollution[anchor]),
            Tr::tr("Move industry and coal plants away, and replace busy roads with rail."),
            overlayOf("pollution"));
    case Trouble::CheapLand:
        return say(
            inspection,
            Tr::tr("The land is too cheap for it to grow: its value is %1.").arg(layers.landValue[anchor]),
            Tr::tr("Add parks, woods or water nearby, cut pollution, or build nearer the centre."),
            overlayOf("land-value"));
    case Trouble::DemandCapped:
        return say(inspection, Tr::tr("Demand for this kind of zone is capped."),
                   Tr::tr("Build this, anywhere in the city: %1.")
                       .arg(nameOf(kCaps[sectorOf(building.kind)].remedy)));
    case Trouble::NoDemand:
        return say(inspection, Tr::tr("There is no demand for this kind of zone."),
                   demandRemedy(sim, building.kind), overlayOf("balance"));
    case Trouble::Sparse:
        return say(inspection,
                   Tr::tr("It is full of houses, and too few residents and jobs are near for flats: "
                          "density is %1 and must pass %2.")
                       .arg(layers.density[anchor])
                       .arg(kDensityForFlats),
                   Tr::tr("Zone more right beside it."), overlayOf("population"));
    }
}

void describeZone(Inspection& inspection, const City& city, const Building& zone) {
    const ClassicSimulation& sim = simulationOf(city);
    TripOutlook trips = outlookOfTrips(sim.index.roads, zone);
    inspection.odds = oddsOf(city, zone, trips.success);
    if (inspection.trouble == Trouble::TripsFail)
        inspection.highlights = std::move(trips.reachable);
    if (inspection.trouble == Trouble::None)
        inspection.verdict = zone.level == topLevel(zone.kind) ? Tr::tr("It is fully developed.")
                                                               : Tr::tr("It has all that it needs to grow.");
    const bool isHome = zone.kind == Kind::Residential;
    const auto people = [&](int level) {
        return numberText((isHome ? Census{level} : Census{0, level}).people());
    };
    inspection.facts.push_back({isHome ? Tr::tr("Residents") : Tr::tr("Jobs"),
                                Tr::tr("%1 of %2").arg(people(zone.level), people(topLevel(zone.kind)))});
    if (zone.level > 0)
        inspection.facts.push_back(
            {Tr::tr("Wealth"), std::array{Tr::tr("Poor"), Tr::tr("Modest"), Tr::tr("Well off"),
                                          Tr::tr("Rich")}[city.map[zone.anchor()].wealth()]});
    if (zone.hasRoad())
        inspection.facts.push_back({Tr::tr("Trips that arrive"), percentText(trips.success)});
    const int valve = sim.state.demand.valves[sectorOf(zone.kind)];
    const int local = localScore(sim.state.layers, zone);
    Inspection::Sum appeal{
        Tr::tr("Appeal"), scoreOf(sim, zone), {{Tr::tr("Demand"), valve}, {Tr::tr("Location"), local}}};
    // Without power the appeal is a fixed figure, whatever the terms.
    if (appeal.total != valve + local)
        appeal.terms = {{nameOf(Trouble::NoPower), appeal.total}};
    inspection.sums.push_back(appeal);
}

QString purposeOf(Cover cover) {
    if (builtAs(cover, kKinds) != cover)
        return Tr::tr("Residents built it on an empty lot. It goes again if they leave.");
    const std::vector<Tool>& tools = ruleSet().tools;
    const auto tool = std::ranges::find(tools, cover, &Tool::cover);
    return cover == Cover::None || cover == Cover::Network || tool == tools.end() ? QString()
                                                                                  : tool->purposeText();
}

/// Makes the terms add up: the formula has limits, and the layer follows it a few months behind.
void addSum(Inspection& inspection, Inspection::Sum sum, int unlimited, int limited) {
    if (limited != unlimited)
        sum.terms.push_back({Tr::tr("Beyond the scale"), limited - unlimited});
    if (sum.total != limited)
        sum.terms.push_back({Tr::tr("Not yet felt"), sum.total - limited});
    inspection.sums.push_back(std::move(sum));
}

void describeSurroundings(Inspection& inspection, const Layers& layers, CellPos pos) {
    inspection.facts.push_back({overlayOf("pollution")->name.text(), numberText(layers.pollution[pos])});
    inspection.facts.push_back({overlayOf("fire")->name.text(), numberText(layers.fire[pos])});
    if (layers.landValue[pos] == 0)
        return;
    const auto land = LandValueTerms::of(layers.distance[pos], layers.nature[pos], layers.pollution[pos],
                                         layers.crime[pos]);
    addSum(inspection,
           {overlayOf("land-value")->name.text(),
            layers.landValue[pos],
            {{Tr::tr("Near the centre"), land.centre},
             {Tr::tr("Nature"), land.nature},
             {overlayOf("pollution")->name.text(), land.pollution},
             {overlayOf("crime")->name.text(), land.crime}}},
           land.sum(), land.total());
    const auto crime = CrimeTerms::of(layers.landValue[pos], layers.density[pos], layers.police[pos]);
    addSum(inspection,
           {overlayOf("crime")->name.text(),
            layers.crime[pos],
            {{Tr::tr("Everywhere"), CrimeTerms::kBase},
             {overlayOf("land-value")->name.text(), crime.landValue},
             {Tr::tr("Density"), crime.density},
             {overlayOf("police")->name.text(), crime.police}}},
           crime.sum(), crime.total());
}

} // namespace

Inspection ClassicSimulation::inspect(const City& city, CellPos pos) const {
    if (!city.map.contains(pos))
        return {};
    const Cell cell = city.map[pos];
    Inspection inspection{nameOf(cell, kKinds), footprintOf(pos, cell)};
    inspection.verdict = purposeOf(cell.cover);
    if (cell.isBuilding()) {
        const Building& building = index.buildings[index.buildings.slotFrom(anchorOf(pos, cell))];
        inspection.trouble = troubleOf(city, building);
        explainTrouble(inspection, city, building);
        if (isZone(building.kind))
            describeZone(inspection, city, building);
    }
    if (cell.has(Network::Wire))
        inspection.facts.push_back({overlayOf("power")->name.text(), overlayOf("power")->textAt(city, pos)});
    if (capacityOf(cell.cover) > 0)
        inspection.facts.push_back(
            {overlayOf("power")->name.text(), overlayOf("power")->legend(city).summary});
    if (carriesTraffic(cell))
        inspection.facts.push_back(
            {overlayOf("traffic")->name.text(), numberText(state.layers.traffic[pos])});
    describeSurroundings(inspection, state.layers, anchorOf(pos, cell));
    return inspection;
}

} // namespace holm::classic
