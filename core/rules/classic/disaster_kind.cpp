#include "core/rules/classic/disaster_kind.h"

#include "core/base/keys.h"
#include "core/base/text.h"

namespace holm::classic {
namespace {

constexpr Keys<Disaster, kDisasterCount> kKeys{
    {"fire", "flood", "earthquake", "tornado", "monster", "meltdown", "explosion"}};

} // namespace

QString nameOf(Disaster disaster) {
    return std::array{Tr::tr("Fire"),    Tr::tr("Flood"),    Tr::tr("Earthquake"), Tr::tr("Tornado"),
                      Tr::tr("Monster"), Tr::tr("Meltdown"), Tr::tr("Explosion")}
        .at(static_cast<int>(disaster));
}

QString keyOf(Disaster disaster) {
    return kKeys.of(disaster);
}

} // namespace holm::classic
