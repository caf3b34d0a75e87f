#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/district.h"
#include "core/edit/route.h"
#include "core/edit/wiring.h"
#include "ui/tools/map_tool.h"

namespace holm::ui {
namespace {

/// Zones, and whatever else is built by the rectangle.
class DistrictTool final : public MapTool {
public:
    DistrictTool(const Tool& tool, const ToolState& state) : tool_(tool), state_(state) {}

    Plan plan(const Gesture& gesture, const City& city) const override {
        if (!city.map.contains(gesture.from()))
            return {};
        const int side = sideOf(tool_.cover);
        const CellPos from = gesture.from();
        const CellPos to = nearestIn(city.map.bounds(), gesture.to());
        const bool hasStreets = isBuilding(tool_.cover) && city.map.kindOf(tool_.cover).isZone() &&
                                gesture.isShiftHeld != state_.options().addsStreets;
        const CellPos shift = hasStreets ? shiftToShareStreets(city.map, side, from, to) : CellPos{};
        const District district(side, from + shift, to + shift, hasStreets);
        return {.draw = [tool = tool_, district](Draft& draft) { buildDistrict(draft, tool, district); },
                .size = district.bounds().size().area(),
                .outline = Shape(district.bounds()),
                .caption = sizeText(district.lots())};
    }

private:
    const Tool& tool_;
    const ToolState& state_;
};

class SingleBuildingTool final : public MapTool {
public:
    explicit SingleBuildingTool(const Tool& tool) : tool_(tool) {}

    Plan plan(const Gesture& gesture, const City& city) const override {
        if (!city.map.contains(gesture.to()))
            return {};
        const CellRect lot = District(sideOf(tool_.cover), gesture.to(), gesture.to(), false).bounds();
        const bool isOnMap = lot.intersected(city.map.bounds()) == lot;
        return {.draw =
                    [tool = tool_, lot](Draft& draft) {
                        if (placeBuilding(draft, tool, lot.topLeft()))
                            plugIn(draft, lot);
                    },
                .outline = Shape(lot),
                .reach = isOnMap ? city.simulation().reach(city, tool_, lot.topLeft()) : std::nullopt};
    }
    bool isDragged() const override { return false; }

private:
    const Tool& tool_;
};

class NetworkTool final : public MapTool {
public:
    explicit NetworkTool(Network network) : network_(network) {}

    Plan plan(const Gesture& gesture, const City& city) const override {
        if (!city.map.contains(gesture.from()))
            return {};
        const std::vector<CellPos> path =
            elbowPath(gesture.from(), nearestIn(city.map.bounds(), gesture.to()),
                      gesture.isShiftHeld ? across(gesture.heading) : gesture.heading);
        return {.draw = [network = network_, path](Draft& draft) { layRoute(draft, network, path); },
                .outline = shapeOf(path),
                .caption = path.size() > 1 ? Tr::tr("%n cell(s)", nullptr, static_cast<int>(path.size()))
                                           : QString()};
    }

private:
    Network network_;
};

class Bulldozer final : public MapTool {
public:
    Plan plan(const Gesture& gesture, const City& city) const override {
        const CellRect area = gesture.areaOn(city.map);
        return {.draw =
                    [area](Draft& draft) {
                        for (const CellPos pos : area)
                            bulldoze(draft, pos);
                    },
                .size = area.size().area(),
                .look = Plan::Look::Removed,
                .outline = Shape(area),
                .caption = sizeText(area.size())};
    }
};

} // namespace

QString sizeText(MapSize size) {
    return size.area() > 1 ? u"%1 × %2"_s.arg(numberText(size.width), numberText(size.height)) : QString();
}

std::unique_ptr<MapTool> makeBuildingTool(const Tool& tool, const ToolState& state) {
    if (const auto network = tool.network)
        return std::make_unique<NetworkTool>(*network);
    if (tool.isBulldozer())
        return std::make_unique<Bulldozer>();
    if (tool.group == ToolGroup::Zones || sideOf(tool.cover) == 1)
        return std::make_unique<DistrictTool>(tool, state);
    return std::make_unique<SingleBuildingTool>(tool);
}

} // namespace holm::ui
