#include "core/base/text.h"
#include "ui/tools/map_tool.h"

namespace holm::ui {
namespace {

/// Any tool of the rules but a ground.
class BuildingTool final : public MapTool {
public:
    BuildingTool(const Tool& tool, const ToolState& state) : tool_(tool), state_(state) {}

    Preview preview(const Gesture& gesture, const City& city) const override {
        if (tool_.isBulldozer())
            return bulldozing(gesture.areaOn(city.map));
        const CellPos start = isDragged() ? gesture.from() : gesture.to();
        if (!city.map.contains(start))
            return {};
        Stroke stroke{&tool_, start, nearestIn(city.map.bounds(), gesture.to()), true};
        if (tool_.network) {
            stroke.firstLeg = gesture.isShiftHeld ? across(gesture.heading) : gesture.heading;
            return laying(stroke);
        }
        stroke.hasStreets = isBuilding(tool_.cover) && city.map.kindOf(tool_.cover).isZone() &&
                            gesture.isShiftHeld != state_.options().addsStreets;
        return building(stroke, city);
    }

    bool isDragged() const override { return !isBuiltSingly(tool_); }

private:
    Preview bulldozing(CellRect area) const {
        if (area.isEmpty())
            return {};
        return {.command = commandOf({&tool_, area.topLeft(), area.bottomRight(), true}),
                .size = area.size().area(),
                .look = Preview::Look::Removed,
                .outline = Shape(area),
                .caption = sizeText(area.size())};
    }

    static Preview laying(const Stroke& stroke) {
        const Shape path = shapeOf(stroke);
        return {.command = commandOf(stroke),
                .outline = path,
                .caption = path.area() > 1 ? Tr::tr("%n cell(s)", nullptr, path.area()) : QString()};
    }

    Preview building(const Stroke& stroke, const City& city) const {
        const District district = districtOf(stroke, city.map);
        const CellRect lots = district.bounds();
        const bool isOnMap = lots.intersected(city.map.bounds()) == lots;
        return {.command = commandOf(stroke),
                .size = lots.size().area(),
                .outline = Shape(lots),
                .caption = sizeText(district.lots()),
                .reach = isOnMap ? city.simulation().reach(city, tool_, lots.topLeft()) : std::nullopt};
    }

    const Tool& tool_;
    const ToolState& state_;
};

} // namespace

QString sizeText(MapSize size) {
    return size.area() > 1 ? u"%1 × %2"_s.arg(numberText(size.width), numberText(size.height)) : QString();
}

std::unique_ptr<MapTool> makeBuildingTool(const Tool& tool, const ToolState& state) {
    return std::make_unique<BuildingTool>(tool, state);
}

} // namespace holm::ui
