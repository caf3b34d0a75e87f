#pragma once

// The cities and scenarios that come with Holm. Each is a script in resources/, played when it is opened.

#include "core/city/city.h"

namespace holm::scenarios {

/// The living city that the first start shows.
City sampleCity();

} // namespace holm::scenarios
