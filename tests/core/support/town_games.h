#pragma once

#include "core/rules/town/simulation.h"

#include <string_view>

namespace holm::test {

/// Plays one key a tick.
City afterKeys(City city, std::string_view keys);
town::Population populationOf(const City& city);

} // namespace holm::test
