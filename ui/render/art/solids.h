#pragma once

// The shapes that buildings are made of. A thing of height h is drawn h units north of where it
// stands, so its south wall shows. Draw them from north to south.

#include "ui/render/art/canvas.h"

namespace holm::render {

enum class Windows { None, Small, Balconies, Bands, Strips, Curtain };

/// The materials of a building.
struct Finish {
    QColor wall;
    QColor roof;
    Windows windows = Windows::Small;
    QColor glass = kGlass;
};

/// Where the shadow of a point at this height falls, from its foot.
constexpr QPointF shadowOf(double height) {
    return {0.5 * height, 0.26 * height};
}

void castShadow(Canvas& canvas, const QRectF& base, double height);

/// A building with a flat roof, which it returns.
QRectF drawBlock(Canvas& canvas, const QRectF& base, double height, const Finish& finish);
/// A smaller storey on a roof.
QRectF drawStorey(Canvas& canvas, const QRectF& base, double height, const Finish& finish);
/// Vents and a stair head.
void drawRoofGear(Canvas& canvas, const QRectF& roof);

enum class Pitch { Hipped, SideGabled, FrontGabled, Sawtooth };
/// A building with a sloping roof. It returns its south wall.
QRectF drawPitched(Canvas& canvas, const QRectF& base, double height, Pitch pitch, const Finish& finish);

void drawTank(Canvas& canvas, QPointF foot, double radius, double height, const QColor& colour);
void drawChimney(Canvas& canvas, QPointF foot, double radius, double height, const QColor& colour,
                 const QColor& band);
/// A striped blind over a shop window, along the top of `front`.
void drawAwning(Canvas& canvas, const QRectF& front, const QColor& colour);
/// Light on the west side and shade on the east, for something round.
QBrush roundShading(double centreX, double radius, const QColor& colour);

} // namespace holm::render
