#pragma once

#include "ui/render/art/motifs.h"

#include <numbers>

namespace holm::render {

/// The nearest of the vehicles' headings.
inline int headingOf(QPointF way) {
    if (way.y() == 0 || way.x() == 0)
        return way.x() < 0   ? kHeadings / 2
               : way.y() > 0 ? kHeadings / 4
               : way.y() < 0 ? 3 * kHeadings / 4
                             : 0;
    return qRound(std::atan2(way.y(), way.x()) / (2 * std::numbers::pi) * kHeadings + kHeadings) % kHeadings;
}

/// The frame of an animation that plays `rate` times a second. `lead` keeps neighbours out of step.
inline int frameAt(double time, double rate, std::uint32_t lead = 0) {
    const double turns = time * rate + (lead % kFrames) / double{kFrames};
    return static_cast<int>((turns - std::floor(turns)) * kFrames) % kFrames;
}

} // namespace holm::render
