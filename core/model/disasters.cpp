#include "core/model/disasters.h"

#include "core/model/city.h"

namespace holm {

void startDisaster(City& city, const DisasterKind& disaster) {
    disaster.start(city);
    city.history.mark({city.tick, Marker::Kind::Disaster, &disaster - city.rules().disasters.data()});
}

} // namespace holm
