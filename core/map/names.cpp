#include "core/map/names.h"

#include <QStringList>

namespace holm {

Naming namingOf(Ground ground) {
    static constexpr std::array<Naming, kGroundCount> kNamings{{{"water", Tr::mark("Water")},
                                                                {"grass", Tr::mark("Grass")},
                                                                {"sand", Tr::mark("Sand")},
                                                                {"forest", Tr::mark("Forest")},
                                                                {"marsh", Tr::mark("Marsh")},
                                                                {"rock", Tr::mark("Rock")}}};
    return kNamings.at(static_cast<int>(ground));
}

Naming namingOf(Network network) {
    return network == Network::Road   ? Naming{"road", Tr::mark("Road")}
           : network == Network::Rail ? Naming{"rail", Tr::mark("Rail")}
                                      : Naming{"wire", Tr::mark("Wire")};
}

Naming namingOf(Cover cover, BuildingKinds kinds) {
    static constexpr std::array<Naming, kCommonCoverCount> kNamings{{{"none"},
                                                                     {"network"},
                                                                     {"park", Tr::mark("Park")},
                                                                     {"fountain", Tr::mark("Fountain")},
                                                                     {"rubble", Tr::mark("Rubble")},
                                                                     {"burning", Tr::mark("Fire")},
                                                                     {"flood", Tr::mark("Flood")},
                                                                     {"radiation", Tr::mark("Radiation")}}};
    const int row = rowOf(cover);
    return isBuilding(cover) ? Naming{kinds[row].key, kinds[row].name} : kNamings.at(row);
}

QString nameOf(Ground ground) {
    return namingOf(ground).name.text();
}

QString nameOf(Cell cell, BuildingKinds kinds) {
    if (cell.cover != Cover::Network)
        return cell.cover == Cover::None ? nameOf(cell.ground) : namingOf(cell.cover, kinds).name.text();
    QStringList names;
    for (const Network network : kNetworks)
        if (cell.has(network))
            names += namingOf(network).name.text();
    if (cell.isCrossing())
        return Tr::tr("Crossing: %1 and %2").arg(names[0], names[1]);
    return cell.isBridge() ? Tr::tr("%1 over water").arg(names[0]) : names[0];
}

QString keyOf(Ground ground) {
    return QString::fromLatin1(namingOf(ground).key);
}

QString keyOf(Cover cover, BuildingKinds kinds) {
    return QString::fromLatin1(namingOf(cover, kinds).key);
}

} // namespace holm
