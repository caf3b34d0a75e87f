#pragma once

#include "core/model/measures.h"

namespace holm::classic {

std::vector<Measure> measureTable();

} // namespace holm::classic
