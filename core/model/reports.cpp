#include "core/model/reports.h"

#include "core/base/text.h"

namespace holm {

QString nameOf(Trouble trouble) {
    switch (trouble) {
    case Trouble::None: break;
    case Trouble::Hazard: return Tr::tr("In a disaster area");
    case Trouble::NoPower: return Tr::tr("No power");
    case Trouble::NoCapacity: return Tr::tr("Not enough power");
    case Trouble::NoRoad: return Tr::tr("No road");
    case Trouble::TripsFail: return Tr::tr("Trips fail");
    case Trouble::Polluted: return Tr::tr("Too polluted");
    case Trouble::CheapLand: return Tr::tr("Land too cheap");
    case Trouble::DemandCapped: return Tr::tr("Demand is capped");
    case Trouble::NoDemand: return Tr::tr("No demand");
    case Trouble::Sparse: return Tr::tr("Too few neighbours");
    }
    return {};
}

} // namespace holm
