#pragma once

#include "core/model/city.h"
#include "core/model/script_line.h"

namespace holm {

/// Carries out `set KEY VALUE`, or a parameter's own line such as `tax 9`. Returns false for any other line.
bool runParameterLine(City& city, ScriptLine& line);

} // namespace holm
