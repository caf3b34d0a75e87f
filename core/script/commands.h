#pragma once

#include "core/model/city.h"
#include "core/model/command.h"
#include "core/model/script_line.h"

namespace holm {

/// Carries out a command. If a line is wrong or refused it throws Error, and only the lines before it
/// have been done.
void perform(City& city, const Command& command);
void perform(City& city, ScriptLine line);

/// The commands whose words are not simply their values.
namespace commands {

Command setMode(Mode mode);
Command setName(const QString& name);
Command setParameter(const Parameter& parameter, double value);
Command setRandomDisasters(bool isOn);
Command replaceMap(const Map& map);

} // namespace commands
} // namespace holm
