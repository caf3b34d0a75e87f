#include "core/edit/stroke.h"

#include "core/edit/construction.h"
#include "core/edit/route.h"
#include "core/edit/wiring.h"

namespace holm {
namespace {

void fillWithLots(Draft& draft, const Tool& tool, CellRect area) {
    const int side = sideOf(tool.cover);
    const CellRect lots = area.size().area() == 1 ? CellRect{0, 0, 1, 1}
                                                  : CellRect{0, 0, area.width / side, area.height / side};
    if (lots.isEmpty())
        draft.skip(area,
                   [&] { return Tr::tr("That needs a rectangle of at least %1 × %1 cells.").arg(side); });
    for (const CellPos lot : lots)
        placeBuilding(draft, tool, {area.x + lot.x * side, area.y + lot.y * side});
}

void dragLots(Draft& draft, const Stroke& stroke) {
    const District district = districtOf(stroke, draft.map());
    if (!isBuiltSingly(*stroke.tool))
        buildDistrict(draft, *stroke.tool, district);
    else if (placeBuilding(draft, *stroke.tool, district.bounds().topLeft()))
        plugIn(draft, district.bounds());
}

} // namespace

bool isBuiltSingly(const Tool& tool) {
    return tool.group != ToolGroup::Zones && sideOf(tool.cover) > 1;
}

District districtOf(const Stroke& stroke, const Map& map) {
    const int side = sideOf(stroke.tool->cover);
    if (isBuiltSingly(*stroke.tool))
        return {side, stroke.to, stroke.to, false};
    const CellPos shift =
        stroke.hasStreets ? shiftToShareStreets(map, side, stroke.from, stroke.to) : CellPos{};
    return {side, stroke.from + shift, stroke.to + shift, stroke.hasStreets};
}

Shape shapeOf(const Stroke& stroke) {
    if (stroke.tool->network)
        return shapeOf(elbowPath(stroke.from, stroke.to, stroke.firstLeg));
    return stroke.isEllipse ? ellipseShape(stroke.area()) : Shape(stroke.area());
}

void useTool(Draft& draft, const Stroke& stroke) {
    // A ground can be dragged in from the sea, so that an ellipse may be cut by the map's edge.
    if (const Map& map = draft.map();
        !(stroke.isDrag && stroke.tool->ground) && !(map.contains(stroke.from) && map.contains(stroke.to)))
        return draft.skip(stroke.area(), offTheMap);
    const Tool* tool = draft.findTool(*stroke.tool, stroke.area());
    if (tool == nullptr)
        return;

    if (const auto network = tool->network)
        (stroke.isDrag ? layRoute : layNetwork)(draft, *network,
                                                elbowPath(stroke.from, stroke.to, stroke.firstLeg));
    else if (const auto ground = tool->ground)
        paintShape(draft, *ground, shapeOf(stroke), stroke.scatterSeed);
    else if (tool->isBulldozer())
        for (const CellPos pos : stroke.area())
            bulldoze(draft, pos);
    else if (stroke.isDrag)
        dragLots(draft, stroke);
    else
        fillWithLots(draft, *tool, stroke.area());
}

void paintShape(Draft& draft, Ground ground, const Shape& shape, std::optional<std::uint64_t> scatterSeed) {
    const Shape inside = shape.clipped(draft.map().bounds());
    paintGround(draft, ground, scatterSeed ? scattered(inside, *scatterSeed).cells() : inside.cells());
}

} // namespace holm
