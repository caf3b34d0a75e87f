#include "core/terrain/brushes.h"
#include "ui/tools/map_tool.h"

namespace holm::ui {
namespace {

class RiverTool final : public MapTool {
public:
    explicit RiverTool(const ToolState& state) : state_(state) {}

    Plan plan(const Gesture& gesture, const City&) const override {
        const int width = state_.options().riverWidth;
        Plan plan{.look = Plan::Look::Painted, .outline = strokeShape({width}, std::array{gesture.to()})};
        if (gesture.isPressed) {
            plan.draw = [gesture, width](Draft& draft) {
                terrain::drawRiver(draft, gesture.path, width, gesture.seed);
            };
            plan.size = lengthOf(gesture.path) * width * width;
        }
        return plan;
    }

private:
    const ToolState& state_;
};

/// Runs a step of the generator under the brush, dab after dab. Rubbing does more.
class DabTool final : public MapTool {
public:
    DabTool(Utility step, const ToolState& state) : step_(step), state_(state) {}

    Plan plan(const Gesture& gesture, const City& city) const override {
        const Brush brush = state_.options().brush();
        Plan plan{.look = Plan::Look::Painted, .outline = strokeShape(brush, std::array{gesture.to()})};
        if (!gesture.isPressed)
            return plan;
        const Ground ground = city.map[nearestIn(city.map.bounds(), gesture.from())].ground;
        const Stroke stroke{step_, brush, ground, gesture};
        plan.extend = [stroke](Draft& draft) { stroke.dabTo(draft, stroke.gesture.path.size() - 1); };
        plan.draw = [stroke](Draft& draft) {
            for (std::size_t i = 0; i < stroke.gesture.path.size(); ++i)
                stroke.dabTo(draft, i);
        };
        plan.size = std::ssize(gesture.path) * brush.width * brush.width;
        return plan;
    }

private:
    struct Stroke {
        Utility step;
        Brush brush;
        Ground ground;
        Gesture gesture;

        /// Dabs at a point of the path, and often enough on the way there to leave no gap.
        void dabTo(Draft& draft, std::size_t index) const {
            const std::vector<CellPos> way =
                linePath(gesture.path[index], gesture.path[index > 0 ? index - 1 : 0]);
            const std::size_t spacing = 1 + static_cast<std::size_t>(brush.width) / 2;
            for (std::size_t i = 0; i == 0 || i + 1 < way.size(); i += spacing) {
                const std::vector<CellPos> cells = strokeShape(brush, std::array{way[i]}).cells();
                if (step == Utility::Grow)
                    terrain::growGround(draft, ground, cells, scramble(gesture.seed + index) + i);
                else
                    terrain::smoothGround(draft, cells);
            }
        }
    };

    Utility step_;
    const ToolState& state_;
};

} // namespace

std::unique_ptr<MapTool> makeTerrainTool(Utility utility, const ToolState& state) {
    if (utility == Utility::River)
        return std::make_unique<RiverTool>(state);
    return std::make_unique<DabTool>(utility, state);
}

} // namespace holm::ui
