#pragma once

// Ctrl+C, SIGTERM and a closed terminal ask long work to stop and keep what it has.

#include "core/base/error.h"

namespace holm::cli {

/// To be thrown once the work so far is kept. Its message says how far that is.
class Interrupted : public Error {
public:
    using Error::Error;
};

/// From here on those signals only make isInterrupted() true. One more, some seconds later, ends the program.
void catchInterruptions();
/// Safe on any thread.
bool isInterrupted();
/// Ends the program by the signal that was caught, so that a shell's loop stops too.
[[noreturn]] void endAsInterrupted();
/// Makes a write to a closed pipe, or past the limit on a file's size, an error and not the program's end.
void surviveFailedWrites();

/// While it lives, an interruption ends the input from this descriptor, so that no read waits on.
class InterruptibleInput {
public:
    explicit InterruptibleInput(int descriptor);
    ~InterruptibleInput();
    Q_DISABLE_COPY_MOVE(InterruptibleInput)
};

} // namespace holm::cli
