#include "core/map/names.h"

#include "core/base/keys.h"
#include "core/base/text.h"

namespace holm {

QString nameOf(Ground ground) {
    switch (ground) {
    case Ground::Water: return Tr::tr("Water");
    case Ground::Grass: return Tr::tr("Grass");
    case Ground::Sand: return Tr::tr("Sand");
    case Ground::Forest: return Tr::tr("Forest");
    case Ground::Marsh: return Tr::tr("Marsh");
    case Ground::Rock: return Tr::tr("Rock");
    }
    return {};
}

QString nameOf(Network network) {
    switch (network) {
    case Network::Road: return Tr::tr("Road");
    case Network::Rail: return Tr::tr("Rail");
    case Network::Wire: return Tr::tr("Wire");
    }
    return {};
}

QString nameOf(Cover cover) {
    switch (cover) {
    case Cover::None:
    case Cover::Network: break;
    case Cover::Park: return Tr::tr("Park");
    case Cover::Fountain: return Tr::tr("Fountain");
    case Cover::Rubble: return Tr::tr("Rubble");
    case Cover::Fire: return Tr::tr("Fire");
    case Cover::Flood: return Tr::tr("Flood");
    case Cover::Radiation: return Tr::tr("Radiation");
    case Cover::Residential:
    case Cover::TownHome: return Tr::tr("Residential");
    case Cover::Commercial:
    case Cover::TownShop: return Tr::tr("Commercial");
    case Cover::Industrial:
    case Cover::TownFactory: return Tr::tr("Industrial");
    case Cover::Hospital: return Tr::tr("Hospital");
    case Cover::Church: return Tr::tr("Church");
    case Cover::Police: return Tr::tr("Police station");
    case Cover::FireStation: return Tr::tr("Fire station");
    case Cover::Coal: return Tr::tr("Coal plant");
    case Cover::Nuclear: return Tr::tr("Nuclear plant");
    case Cover::Seaport: return Tr::tr("Seaport");
    case Cover::Stadium: return Tr::tr("Stadium");
    case Cover::Airport: return Tr::tr("Airport");
    case Cover::TownPlant: return Tr::tr("Power plant");
    }
    return {};
}

QString nameOf(Cell cell) {
    if (cell.cover != Cover::Network)
        return cell.cover == Cover::None ? nameOf(cell.ground) : nameOf(cell.cover);
    QStringList names;
    for (const Network network : kNetworks)
        if (cell.has(network))
            names += nameOf(network);
    if (cell.isCrossing())
        return Tr::tr("Crossing: %1 and %2").arg(names[0], names[1]);
    return cell.isBridge() ? Tr::tr("%1 over water").arg(names[0]) : names[0];
}

QString keyOf(Cover cover) {
    static constexpr Keys<Cover, kCoverCount> kKeys{
        {"none",    "network",   "park",        "fountain",   "rubble",     "burning",
         "flood",   "radiation", "residential", "commercial", "industrial", "hospital",
         "church",  "police",    "fire",        "coal",       "nuclear",    "seaport",
         "stadium", "airport",   "residential", "commercial", "industrial", "plant"}};
    return kKeys.of(cover);
}

} // namespace holm
