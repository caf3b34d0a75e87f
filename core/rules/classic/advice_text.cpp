#include "core/base/text.h"
#include "core/rules/classic/advice.h"
#include "core/rules/classic/evaluation.h"

namespace holm::classic {
namespace {

struct Wording {
    QString text;
    const char* overlay = "";
};

Wording wordingOf(Disaster disaster) {
    switch (disaster) {
    case Disaster::Fire:
        return {Tr::tr("A fire has broken out. Bulldoze around it to keep it from spreading."), "fire"};
    case Disaster::Flood: return {Tr::tr("The water is rising over the shore.")};
    case Disaster::Earthquake:
        return {Tr::tr("An earthquake has struck. Bulldoze around the fires, and mend the power lines."),
                "power"};
    case Disaster::Tornado: return {Tr::tr("A tornado has touched down.")};
    case Disaster::Monster:
        return {Tr::tr("A monster has risen from the water, drawn by pollution."), "pollution"};
    case Disaster::Meltdown: return {Tr::tr("A nuclear plant has melted down."), "pollution"};
    case Disaster::Explosion: return {Tr::tr("There has been an explosion."), "fire"};
    }
    return {};
}

Wording wordingOf(const Advice::Entry& entry) {
    switch (entry.topic) {
    case Topic::MoreHomes: return {Tr::tr("The city needs more residential zones."), "balance"};
    case Topic::MoreShops: return {Tr::tr("The city needs more commercial zones."), "balance"};
    case Topic::MoreIndustry: return {Tr::tr("The city needs more industrial zones."), "balance"};
    case Topic::MoreRoads: return {Tr::tr("There are too few roads. Every zone needs one along a side.")};
    case Topic::MoreRails:
        return {Tr::tr("So many zones will need rail: it carries trips with no traffic."), "traffic"};
    case Topic::NoPlant: return {Tr::tr("Nothing grows without power. Build a plant."), "power"};
    case Topic::NoCapacity:
        return {Tr::tr("The plants cannot supply the whole city. Build another."), "power"};
    case Topic::Blackouts: return {Tr::tr("Many buildings have no power. Check the wires."), "power"};
    case Topic::NeedsStadium: return {Tr::tr("No more residents will move in until the city has a stadium.")};
    case Topic::NeedsAirport: return {Tr::tr("Commerce will not grow until the city has an airport.")};
    case Topic::NeedsSeaport: return {Tr::tr("Industry will not grow until the city has a seaport.")};
    case Topic::Pollution:
        return {Tr::tr("Pollution is high. Keep industry and busy roads away from homes."), "pollution"};
    case Topic::Crime:
        return {Tr::tr("Crime is high. Police stations and dearer land bring it down."), "crime"};
    case Topic::Traffic: return {Tr::tr("Traffic is heavy. Replace the busiest roads with rail."), "traffic"};
    case Topic::NoFireStation: return {Tr::tr("People want a fire station."), "fire"};
    case Topic::NoPoliceStation: return {Tr::tr("People want a police station."), "crime"};
    case Topic::HighTax: return {Tr::tr("The tax is driving residents and jobs away."), "growth"};
    case Topic::TransportUnderfunded: return {Tr::tr("Roads and rails are crumbling for lack of funds.")};
    case Topic::FireUnderfunded: return {Tr::tr("The fire service is short of funds."), "fire"};
    case Topic::PoliceUnderfunded: return {Tr::tr("The police are short of funds."), "police"};
    case Topic::MoneyShort:
        return {Tr::tr("The money ran out before all services were paid. Look at the budget.")};
    case Topic::NewClass:
        return {Tr::tr("The population has passed %1. New class: %2.")
                    .arg(numberText(thresholdOfCityClass(entry.detail)), nameOfCityClass(entry.detail))};
    case Topic::Disaster: return wordingOf(static_cast<Disaster>(entry.detail));
    }
    return {};
}

} // namespace

Notice firstSteps() {
    return {.tone = Notice::Tone::Good,
            .text = Tr::tr("To begin, build a coal plant. Drag out residential and industrial zones beside "
                           "it, with “Add streets and wires” ticked. Then press Run.")};
}

Notice noticeOf(const Advice::Entry& entry) {
    const auto [text, overlay] = wordingOf(entry);
    const bool isAlarm = entry.topic == Topic::Disaster || entry.topic == Topic::MoneyShort;
    const Notice::Tone tone = isAlarm                          ? Notice::Tone::Alarm
                              : entry.topic == Topic::NewClass ? Notice::Tone::Good
                                                               : Notice::Tone::Advice;
    return {0, entry.tick, tone, text, entry.place, overlayOf(overlay)};
}

} // namespace holm::classic
