#pragma once

#include "core/model/simulation.h"

namespace holm {

/// A step of a guided town. Steps are judged from the city alone, so they follow undo, rewind and saving.
struct GuideStep {
    QString title;
    /// What to do, and why.
    QString text;
    /// How much of it the city has, and needs.
    int done = 0;
    int needed = 1;
    /// The tool that it takes. A step without one only needs time to pass.
    const char* tool = nullptr;
    /// A building that holds it up.
    std::optional<CellPos> place;

    bool isDone() const { return done >= needed; }
};

} // namespace holm
