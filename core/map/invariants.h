#pragma once

#include "core/map/map.h"

#include <QString>

namespace holm {

/// What is wrong with the map, as a sentence that names the cell; empty if nothing is.
/// Every edit, disaster and import keeps this empty, and a file that breaks it is refused.
QString firstFault(const Map& map);

} // namespace holm
