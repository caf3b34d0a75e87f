#pragma once

// Scripts: the mouse's commands, one a line. See docs/command-line.md.

#include "core/city/city.h"

#include <functional>

class QIODevice;

namespace holm {

struct ScriptOptions {
    /// Answers the line `info`.
    std::function<void(const City&)> info;
    Tick longestWait = 10'000'000;
};

/// Carries out each line as soon as it has arrived, so the input may be a pipe. The first line that
/// is wrong or refused throws Error with its number, and leaves the city part of the way there.
void runScript(City& city, QIODevice& input, const ScriptOptions& options = {});
void runScript(City& city, const QByteArray& script, const ScriptOptions& options = {});

} // namespace holm
