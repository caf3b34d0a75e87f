#pragma once

#include "core/model/overlay.h"
#include "core/model/tool.h"

#include <QIcon>

namespace holm::render {

/// resources/icons/NAME.svg, drawn in the palette's text colour so that it follows the theme.
QIcon icon(const QString& name);
/// A small picture of what the tool makes.
QIcon toolIcon(const Tool& tool, BuildingKinds kinds);
QIcon overlayIcon(const Overlay& overlay);
QIcon applicationIcon();

} // namespace holm::render
