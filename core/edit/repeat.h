#pragma once

#include "core/model/city.h"

namespace holm {

/// The city on a larger map, which is filled with copies of its own. Buildings that the new
/// edge would cut are left out. Throws Error if `size` is smaller than the city.
City repeatedCity(City city, MapSize size);

} // namespace holm
