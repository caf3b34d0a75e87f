#pragma once

#include "core/model/measures.h"

namespace holm::town {

std::vector<Measure> measureTable();

} // namespace holm::town
