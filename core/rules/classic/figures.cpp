// What a Classic city shows of itself in the top bar and the feed.

#include "core/base/text.h"
#include "core/rules/classic/advice.h"
#include "core/rules/classic/demand.h"

namespace holm::classic {

double ClassicSimulation::population() const {
    return static_cast<double>(index.counts.census.people());
}

std::vector<GaugeBar> ClassicSimulation::gauge() const {
    constexpr std::array kZones{Kind::Residential, Kind::Commercial, Kind::Industrial};
    std::vector<GaugeBar> bars;
    for (int sector = 0; sector < kSectorCount; ++sector) {
        const int valve = state.demand.valves[sector];
        const bool isCapped = state.demand.capped[sector];
        const QString explanation = isCapped ? Tr::tr("%1: demand is capped until the city has this: %2.")
                                                   .arg(nameOf(kZones[sector]), nameOf(kCaps[sector].remedy))
                                             : Tr::tr("%1: demand is %2. Above 0, zones tend to grow.")
                                                   .arg(nameOf(kZones[sector]), numberText(valve));
        bars.push_back({&kKinds[sector],
                        static_cast<double>(valve) / Demand::kLimits[sector],
                        {},
                        isCapped,
                        explanation});
    }
    return bars;
}

std::vector<Notice> ClassicSimulation::notices(const City& city) const {
    if (state.advice.given == 0 && population() == 0 && !city.scenario)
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
