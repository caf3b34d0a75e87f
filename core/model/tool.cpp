#include "core/model/tool.h"

#include "core/base/text.h"
#include "core/map/names.h"

namespace holm {
namespace {

struct Naming {
    const char* key;
    Cover namesake = Cover::None;
};

constexpr std::array<Naming, kToolCount> kNamings{{
    {"residential", Cover::Residential},
    {"commercial", Cover::Commercial},
    {"industrial", Cover::Industrial},
    {"road"},
    {"rail"},
    {"wire"},
    {"park", Cover::Park},
    {"fountain", Cover::Fountain},
    {"police", Cover::Police},
    {"fire", Cover::FireStation},
    {"coal", Cover::Coal},
    {"nuclear", Cover::Nuclear},
    {"seaport", Cover::Seaport},
    {"airport", Cover::Airport},
    {"stadium", Cover::Stadium},
    {"plant", Cover::TownPlant},
    {"bulldoze"},
    {"water"},
    {"grass"},
    {"sand"},
    {"forest"},
    {"marsh"},
    {"rock"},
}};

} // namespace

QString nameOf(Tool tool) {
    if (const auto ground = groundOf(tool))
        return nameOf(*ground);
    if (const auto network = networkOf(tool))
        return nameOf(*network);
    return tool == Tool::Bulldoze ? Tr::tr("Bulldozer") : nameOf(kNamings[static_cast<int>(tool)].namesake);
}

QString keyOf(Tool tool) {
    return QString::fromLatin1(kNamings[static_cast<int>(tool)].key);
}

std::optional<Tool> toolFromKey(QStringView key) {
    for (int i = 0; i < kToolCount; ++i)
        if (key.compare(QLatin1StringView(kNamings[i].key), Qt::CaseInsensitive) == 0)
            return static_cast<Tool>(i);
    return {};
}

} // namespace holm
