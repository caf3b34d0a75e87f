#pragma once

#include "core/edit/command.h"
#include "core/script/script_line.h"

namespace holm {

/// The command of `set KEY VALUE`, or of a parameter's own line such as `tax 9`. Empty for any other line.
std::optional<Command> takeParameter(ScriptLine& line, const RuleSet& rules);

} // namespace holm
