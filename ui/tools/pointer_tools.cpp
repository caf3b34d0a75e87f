#include "core/edit/clipboard.h"
#include "ui/document/view_state.h"
#include "ui/tools/map_tool.h"

namespace holm::ui {
namespace {

/// A tool that acts on the thing that is clicked.
class ClickTool : public MapTool {
public:
    Preview preview(const Gesture& gesture, const City& city) const override {
        const CellPos pos = gesture.to();
        return {.outline = city.map.contains(pos) ? Shape(footprintOf(pos, city.map[pos])) : Shape()};
    }
    bool isDragged() const override { return false; }
};

class InspectTool final : public ClickTool {
public:
    explicit InspectTool(ViewState& view) : view_(view) {}

    void finish(const Gesture& gesture, const City& city) override {
        view_.inspect(city.map.contains(gesture.to()) ? std::optional(gesture.to()) : std::nullopt);
    }

private:
    ViewState& view_;
};

class Eyedropper final : public ClickTool {
public:
    explicit Eyedropper(ToolState& state) : state_(state) {}

    Preview preview(const Gesture& gesture, const City& city) const override {
        Preview preview = ClickTool::preview(gesture, city);
        if (const Tool* tool = toolAt(gesture.to(), city))
            preview.caption = tool->name.text();
        return preview;
    }
    void finish(const Gesture& gesture, const City& city) override {
        if (const Tool* tool = toolAt(gesture.to(), city))
            state_.setTool(QString::fromLatin1(tool->key));
    }

private:
    static const Tool* toolAt(CellPos pos, const City& city) {
        return city.map.contains(pos) ? toolThatMakes(city.map[pos], city) : nullptr;
    }

    ToolState& state_;
};

class SelectTool final : public MapTool {
public:
    explicit SelectTool(ToolState& state) : state_(state) {}

    Preview preview(const Gesture& gesture, const City& city) const override {
        const CellRect area = gesture.areaOn(city.map);
        return {.outline = Shape(area), .caption = sizeText(area.size())};
    }
    void finish(const Gesture& gesture, const City& city) override {
        // A click takes the whole of a building, and anywhere else drops the selection.
        const CellPos pos = gesture.to();
        const bool isClick = gesture.from() == pos;
        const bool isOnBuilding = city.map.cellOrSea(pos).isBuilding();
        state_.select(!isClick       ? gesture.areaOn(city.map)
                      : isOnBuilding ? footprintOf(pos, city.map[pos]).intersected(city.map.bounds())
                                     : CellRect{});
    }

private:
    ToolState& state_;
};

class PasteTool final : public MapTool {
public:
    explicit PasteTool(const ToolState& state) : state_(state) {}

    Preview preview(const Gesture& gesture, const City& city) const override {
        const std::optional<Map>& piece = state_.clipboard();
        if (!piece || !city.map.contains(gesture.to()))
            return {};
        const CellPos corner = gesture.to() - piece->bounds().centre();
        return {.command = Command("paste") << corner << state_.clipboardWord(),
                .size = piece->size().area(),
                .look = city.mode == Mode::Edit ? Preview::Look::Painted : Preview::Look::Built,
                .outline = Shape(CellRect{corner.x, corner.y, piece->width(), piece->height()})};
    }
    bool isDragged() const override { return false; }

private:
    const ToolState& state_;
};

} // namespace

std::unique_ptr<MapTool> makePointerTool(Utility utility, ToolState& state, ViewState& view) {
    switch (utility) {
    case Utility::Select: return std::make_unique<SelectTool>(state);
    case Utility::Eyedropper: return std::make_unique<Eyedropper>(state);
    case Utility::Paste: return std::make_unique<PasteTool>(state);
    default: return std::make_unique<InspectTool>(view);
    }
}

} // namespace holm::ui
