#pragma once

// Scripts: the mouse's commands, one a line. See docs/command-line.md.

#include "core/model/city.h"

#include <functional>

class QIODevice;

namespace holm {

struct ScriptOptions {
    /// Answers the line `info`.
    std::function<void(const City&)> info;
    /// Is told of the first lines that left out lots or cells, and at the end of how many more there were.
    std::function<void(const QString&)> note;
    /// Asked before each line and each tick of a `wait`. False ends the script there, which is no failure.
    std::function<bool(const City&)> keepGoing;
    Tick longestWait = 10'000'000;
};

/// Carries out each line as soon as it has arrived, so the input may be a pipe. The first line that
/// is wrong or refused throws Error with its number, and leaves the city as it was before the script.
void runScript(City& city, QIODevice& input, const ScriptOptions& options = {});
void runScript(City& city, const QByteArray& script, const ScriptOptions& options = {});

} // namespace holm
