#include "core/edit/construction.h"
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

struct Paint {
    Ground ground;
    bool scatters;
    std::uint64_t seed;

    void operator()(Draft& draft, const Shape& shape) const {
        const Shape inside = shape.clipped(draft.map().bounds());
        paintGround(draft, ground, scatters ? scattered(inside, seed).cells() : inside.cells());
    }
};

class GroundTool final : public MapTool {
public:
    GroundTool(Ground ground, const ToolState& state) : ground_(ground), state_(state) {}

    Plan plan(const Gesture& gesture, const City& city) const override {
        const ToolOptions& options = state_.options();
        const Paint paint{ground_, options.scatters, gesture.seed};
        const CellRect frame = frameOf(gesture);
        switch (options.shape) {
        case PaintShape::Brush: return stroke(paint, gesture, city.mode);
        case PaintShape::Line:
            return figure(paint, strokeShape(options.brush(), std::array{gesture.from(), gesture.to()}), {});
        case PaintShape::Rectangle: return figure(paint, Shape(frame), frame.size());
        case PaintShape::Ellipse: return figure(paint, ellipseShape(frame), frame.size());
        case PaintShape::Fill: return fill(paint, gesture, city.map.size());
        }
        return {};
    }
    bool isDragged() const override { return state_.options().shape != PaintShape::Fill; }

private:
    Plan stroke(Paint paint, const Gesture& gesture, Mode mode) const {
        const Brush brush = state_.options().brush();
        const std::span path(gesture.path);
        Plan plan{.draw = [paint, brush,
                           path = gesture.path](Draft& draft) { paint(draft, strokeShape(brush, path)); },
                  .size = lengthOf(path) * brush.width,
                  .look = Plan::Look::Painted,
                  .outline = strokeShape(brush, path.last(1))};
        // Paid land is reclaimed from the shore outward, so there the end of a stroke can change its start.
        if (mode == Mode::Edit && path.size() > 1)
            plan.extend = [paint, stretch = strokeShape(brush, path.last(2))](Draft& draft) {
                paint(draft, stretch);
            };
        return plan;
    }

    static Plan figure(Paint paint, const Shape& shape, MapSize size) {
        return {.draw = [paint, shape](Draft& draft) { paint(draft, shape); },
                .size = shape.area(),
                .look = Plan::Look::Painted,
                .outline = shape,
                .caption = sizeText(size)};
    }

    static Plan fill(Paint paint, const Gesture& gesture, MapSize size) {
        const int most = gesture.isPressed ? size.area() : kLargestHoveredFill;
        return {.draw = [paint, most, start = gesture.to()](
                            Draft& draft) { paint(draft, floodShape(draft.map(), start, most)); },
                .size = most,
                .look = gesture.isPressed ? Plan::Look::Painted : Plan::Look::Marked,
                .outline = Shape(CellRect::square(gesture.to()))};
    }

    Ground ground_;
    const ToolState& state_;
};

} // namespace

std::unique_ptr<MapTool> makeGroundTool(Ground ground, const ToolState& state) {
    return std::make_unique<GroundTool>(ground, state);
}

} // namespace holm::ui
