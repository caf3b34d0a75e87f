#include "ui/tools/map_tool.h"

namespace holm::ui {
namespace {

/// A fill of up to so many cells is shown as soon as it is pointed at.
constexpr int kLargestHoveredFill = 16'384;

/// The dragged rectangle, or with Shift the square that holds it.
CellRect frameOf(const Gesture& gesture) {
    CellPos reach = gesture.to() - gesture.from();
    if (gesture.isShiftHeld) {
        const int side = std::max(std::abs(reach.x), std::abs(reach.y));
        reach = {reach.x < 0 ? -side : side, reach.y < 0 ? -side : side};
    }
    return CellRect::spanning(gesture.from(), gesture.from() + reach);
}

class GroundTool final : public MapTool {
public:
    GroundTool(const Tool& tool, const ToolState& state) : tool_(tool), state_(state) {}

    Preview preview(const Gesture& gesture, const City& city) const override {
        const ToolOptions& options = state_.options();
        Preview preview = options.shape == PaintShape::Fill   ? fill(gesture, city.map)
                          : options.shape <= PaintShape::Line ? brush(gesture, city.mode)
                                                              : figure(gesture);
        if (options.scatters && !preview.command.isEmpty())
            preview.command << "scatter" << gesture.seed;
        return preview;
    }

    bool isDragged() const override { return state_.options().shape != PaintShape::Fill; }

private:
    Preview brush(const Gesture& gesture, Mode mode) const {
        const Brush brush = state_.options().brush();
        const bool isLine = state_.options().shape == PaintShape::Line;
        const std::array ends{gesture.from(), gesture.to()};
        const std::span<const CellPos> path = isLine ? std::span<const CellPos>(ends) : gesture.path;
        Command command = Command("brush") << tool_.key << brush.width << path;
        if (!brush.isRound)
            command << "square";
        // Paid land is reclaimed from the shore outward, so there the end of a stroke can change its start.
        return {.command = command,
                .isExtensible = !isLine && mode == Mode::Edit,
                .size = lengthOf(path) * brush.width,
                .look = Preview::Look::Painted,
                .outline = strokeShape(brush, isLine ? path : path.last(1))};
    }

    Preview figure(const Gesture& gesture) const {
        const CellRect frame = frameOf(gesture).intersected(kBrushRange);
        const Stroke stroke{.tool = &tool_,
                            .from = frame.topLeft(),
                            .to = frame.bottomRight(),
                            .isDrag = true,
                            .isEllipse = state_.options().shape == PaintShape::Ellipse};
        const Shape shape = shapeOf(stroke);
        return {.command = commandOf(stroke),
                .size = shape.area(),
                .look = Preview::Look::Painted,
                .outline = shape,
                .caption = sizeText(frame.size())};
    }

    Preview fill(const Gesture& gesture, const Map& map) const {
        const CellPos start = gesture.to();
        const int area = floodShape(map, start, kLargestHoveredFill).area();
        const bool isShown = map.contains(start) && (gesture.isPressed || area > 0);
        return {.command = isShown ? Command("fill") << tool_.key << start : Command(),
                .size = area > 0 || !isShown ? area : map.size().area(),
                .look = gesture.isPressed ? Preview::Look::Painted : Preview::Look::Marked,
                .outline = Shape(CellRect::square(start))};
    }

    const Tool& tool_;
    const ToolState& state_;
};

} // namespace

std::unique_ptr<MapTool> makeGroundTool(const Tool& tool, const ToolState& state) {
    return std::make_unique<GroundTool>(tool, state);
}

} // namespace holm::ui
