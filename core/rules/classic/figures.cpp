// What a Classic city shows of itself in the top bar, the charts and the feed.

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/rules/classic/advice.h"
#include "core/rules/classic/demand.h"

namespace holm::classic {

double ClassicSimulation::population() const {
    return static_cast<double>(index.counts.census.people());
}

std::vector<Measure> ClassicSimulation::measures() const {
    using enum Measure;
    return {Population,
            Residents,
            CommercialJobs,
            IndustrialJobs,
            Taxes,
            TransportSpending,
            PoliceSpending,
            FireSpending,
            CashFlow,
            Funds,
            ResidentialShare,
            CommercialShare,
            IndustrialShare,
            ResidentialDemand,
            CommercialDemand,
            IndustrialDemand,
            JobBalance,
            Crime,
            Pollution,
            LandValue,
            Traffic,
            Score};
}

Record ClassicSimulation::record(const City& city) const {
    Record record{city.tick};
    const auto set = [&](Measure measure, auto value) { record[measure] = static_cast<double>(value); };
    const Census& census = index.counts.census;
    const Statement& budget = state.budget.last;
    set(Measure::Population, census.people());
    set(Measure::Residents, Census{.residents = census.residents}.people());
    set(Measure::CommercialJobs, Census{.commerce = census.commerce}.people());
    set(Measure::IndustrialJobs, Census{.industry = census.industry}.people());
    set(Measure::Funds, city.funds);
    set(Measure::Taxes, budget.taxes);
    set(Measure::TransportSpending, budget.paid[kTransport]);
    set(Measure::PoliceSpending, budget.paid[kPoliceService]);
    set(Measure::FireSpending, budget.paid[kFireService]);
    set(Measure::CashFlow, budget.cashFlow());
    const double everybody = std::max(1.0, record[Measure::Population]);
    set(Measure::ResidentialShare, record[Measure::Residents] / everybody);
    set(Measure::CommercialShare, record[Measure::CommercialJobs] / everybody);
    set(Measure::IndustrialShare, record[Measure::IndustrialJobs] / everybody);
    set(Measure::ResidentialDemand, state.demand.valves[kResidential]);
    set(Measure::CommercialDemand, state.demand.valves[kCommercial]);
    set(Measure::IndustrialDemand, state.demand.valves[kIndustrial]);
    set(Measure::JobBalance, balanceOf(census));
    set(Measure::Crime, state.layers.averageCrime);
    set(Measure::Pollution, state.layers.averagePollution);
    set(Measure::LandValue, state.layers.averageLandValue);
    set(Measure::Traffic, state.evaluation.problems[kTrafficProblem]);
    set(Measure::Score, state.evaluation.score);
    return record;
}

std::vector<Column> ClassicSimulation::columns(const City& city) const {
    const Record now = record(city);
    const Census& census = index.counts.census;
    return {{"year", static_cast<double>(city.year())},
            {"population", now[Measure::Population]},
            {"residents", static_cast<double>(census.residents)},
            {"commerce", static_cast<double>(census.commerce)},
            {"industry", static_cast<double>(census.industry)},
            {"land_value", now[Measure::LandValue]},
            {"crime", now[Measure::Crime]},
            {"pollution", now[Measure::Pollution]},
            {"traffic", now[Measure::Traffic]},
            {"score", now[Measure::Score]},
            {"funds", now[Measure::Funds]},
            {"cash_flow", now[Measure::CashFlow]}};
}

std::vector<GaugeBar> ClassicSimulation::gauge() const {
    constexpr std::array kZones{Cover::Residential, Cover::Commercial, Cover::Industrial};
    std::vector<GaugeBar> bars;
    for (int sector = 0; sector < kSectorCount; ++sector) {
        const int valve = state.demand.valves[sector];
        const bool isCapped = state.demand.capped[sector];
        const QString explanation = isCapped ? Tr::tr("%1: demand is capped until the city has this: %2.")
                                                   .arg(nameOf(kZones[sector]), nameOf(kCaps[sector].remedy))
                                             : Tr::tr("%1: demand is %2. Above 0, zones tend to grow.")
                                                   .arg(nameOf(kZones[sector]), numberText(valve));
        bars.push_back({kZones[sector],
                        static_cast<double>(valve) / Demand::kLimits[sector],
                        {},
                        isCapped,
                        explanation});
    }
    return bars;
}

std::vector<Notice> ClassicSimulation::notices() const {
    if (state.advice.given == 0 && population() == 0 && !state.scenario)
        return {firstSteps()};
    std::vector<Notice> notices;
    std::int64_t serial = state.advice.given - std::ssize(state.advice.entries);
    for (const Advice::Entry& entry : state.advice.entries) {
        ++serial;
        if (isCurrent(entry, state.advice))
            notices.emplace_back(noticeOf(entry)).serial = serial;
    }
    return notices;
}

std::vector<Actor> ClassicSimulation::actors() const {
    std::vector<Actor> actors;
    for (const Roamer& roamer : state.disasters.roamers)
        actors.push_back({roamer.kind == Disaster::Tornado ? Actor::Kind::Tornado : Actor::Kind::Monster,
                          roamer.pos, roamer.from});
    for (const Shock& shock : state.disasters.shocks)
        actors.push_back(
            {shock.kind == Disaster::Earthquake ? Actor::Kind::Earthquake : Actor::Kind::Explosion, shock.pos,
             shock.pos});
    return actors;
}

} // namespace holm::classic
