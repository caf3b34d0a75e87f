#pragma once

// Heading east, about the origin of a placed sheet.

#include "ui/render/art/canvas.h"

namespace holm::render {

void drawShip(Sheet& sheet);
void drawPlane(Sheet& sheet, bool asShadow);

} // namespace holm::render
