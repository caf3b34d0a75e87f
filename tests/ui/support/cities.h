#pragma once

#include "core/model/city.h"

namespace holm::test {

/// The town of tests/data/first-town.txt, with no random disasters, after so many years.
City firstTown(int years = 0);

} // namespace holm::test
