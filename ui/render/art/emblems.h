#pragma once

#include "core/model/tool.h"

#include <QImage>

namespace holm::render {

/// A rounded square that shows what the tool makes, simply enough to be read at 24 pixels.
QImage drawToolPicture(const Tool& tool, BuildingKinds kinds, int side);

} // namespace holm::render
