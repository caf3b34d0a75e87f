#include "core/map/names.h"
#include "ui/tools/map_tool.h"

namespace holm::ui {
namespace {

class RiverTool final : public MapTool {
public:
    explicit RiverTool(const ToolState& state) : state_(state) {}

    Preview preview(const Gesture& gesture, const City&) const override {
        const int width = state_.options().riverWidth;
        Preview preview{.look = Preview::Look::Painted,
                        .outline = strokeShape({width}, std::array{gesture.to()})};
        if (gesture.isPressed) {
            preview.command = Command("river") << width << gesture.seed << gesture.path;
            preview.size = lengthOf(gesture.path) * width * width;
        }
        return preview;
    }

private:
    const ToolState& state_;
};

/// Runs a step of the generator under the brush, dab after dab. Rubbing does more.
class DabTool final : public MapTool {
public:
    DabTool(Utility step, const ToolState& state) : step_(step), state_(state) {}

    Preview preview(const Gesture& gesture, const City& city) const override {
        const Brush brush = state_.options().brush();
        Preview preview{.look = Preview::Look::Painted,
                        .outline = strokeShape(brush, std::array{gesture.to()})};
        if (!gesture.isPressed)
            return preview;
        const Ground ground = city.map[nearestIn(city.map.bounds(), gesture.from())].ground;
        preview.command = step_ == Utility::Grow
                              ? Command("grow") << keyOf(ground) << brush.width << gesture.seed
                              : Command("smooth") << brush.width;
        preview.command << gesture.path;
        if (!brush.isRound)
            preview.command << "square";
        preview.isExtensible = true;
        preview.size = std::ssize(gesture.path) * brush.width * brush.width;
        return preview;
    }

private:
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
