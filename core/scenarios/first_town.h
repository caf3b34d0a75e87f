#pragma once

// The guided first town. Its steps are judged from the city alone, so they follow undo, rewind and saving.

#include "core/model/city.h"

namespace holm::scenarios {

/// Its key in the catalogue.
inline constexpr QStringView kFirstTown = u"first-town";

struct Step {
    QString title;
    /// What to do, and why.
    QString text;
    /// How much of it the city has, and needs.
    int done = 0;
    int needed = 1;
    /// The tool that it takes. A step without one only needs time to pass.
    std::optional<Tool> tool;
    /// A building that holds it up.
    std::optional<CellPos> place;

    bool isDone() const { return done >= needed; }
};

/// The steps in the order in which they are taught. The city must have Classic rules.
std::vector<Step> firstTownSteps(const City& city);

} // namespace holm::scenarios
