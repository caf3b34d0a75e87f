#pragma once

#include "core/model/city.h"

namespace holm {

/// A digest, in hexadecimal, of all that decides the city's future.
QString stateHash(const City& city);

} // namespace holm
