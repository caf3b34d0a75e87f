#include "ui/tools/tool_state.h"

#include "core/base/text.h"
#include "core/script/edit_lines.h"

#include <QSettings>

namespace holm::ui {
namespace {

/// Calls `visit(key, option, lowest, highest)` for each option that is kept.
template <typename Visit>
void forEachOption(ToolOptions& options, Visit visit) {
    visit(u"tools/shape"_s, options.shape, 0, static_cast<int>(PaintShape::Fill));
    visit(u"tools/brushWidth"_s, options.brushWidth, 1, Brush::kWidest);
    visit(u"tools/riverWidth"_s, options.riverWidth, 1, terrain::kWidestRiver);
    visit(u"tools/squareBrush"_s, options.isSquare, 0, 1);
    visit(u"tools/scatter"_s, options.scatters, 0, 1);
    visit(u"tools/streets"_s, options.addsStreets, 0, 1);
}

} // namespace

ToolState::ToolState(QObject* parent) : QObject(parent) {
    const QSettings settings;
    forEachOption(options_, [&]<typename T>(const QString& key, T& option, int lowest, int highest) {
        option = static_cast<T>(
            std::clamp(settings.value(key, static_cast<int>(option)).toInt(), lowest, highest));
    });
}

void ToolState::saveOptions() {
    QSettings settings;
    forEachOption(options_, [&](const QString& key, auto option, int, int) {
        settings.setValue(key, static_cast<int>(option));
    });
    emit changed();
}

void ToolState::setTool(const ToolId& tool) {
    if (tool == tool_)
        return;
    tool_ = tool;
    selection_ = {};
    emit toolChanged();
    emit changed();
}

void ToolState::setWidth(int width) {
    setOption(holds(Utility::River) ? &ToolOptions::riverWidth : &ToolOptions::brushWidth,
              std::clamp(width, 1, widest()));
}

void ToolState::select(CellRect area) {
    selection_ = area;
    emit changed();
}

void ToolState::setClipboard(Map piece) {
    clipboardWord_ = wordOf(piece);
    clipboard_ = std::move(piece);
    emit changed();
}

} // namespace holm::ui
