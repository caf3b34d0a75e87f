#pragma once

#include "core/script/edit_lines.h"
#include "ui/tools/tool_state.h"

#include <QRandomGenerator>
#include <functional>

namespace holm::ui {

class ViewState;

/// What the pointer has done since it was pressed; or, before that, where it is.
struct Gesture {
    /// Never empty. The cells may be far apart, and anywhere in kBrushRange.
    std::vector<CellPos> path;
    bool isPressed = false;
    bool isShiftHeld = false;
    /// The way in which the drag set out.
    Axis heading = Axis::EastWest;
    /// For tools that use chance, so that working a gesture out again gives the same.
    std::uint64_t seed = 0;

    CellPos from() const { return path.front(); }
    CellPos to() const { return path.back(); }
    /// The dragged rectangle, as far as it is on the map.
    CellRect areaOn(const Map& map) const {
        return CellRect::spanning(from(), to()).intersected(map.bounds());
    }
};

/// What a gesture would do, and how to show it.
struct Preview {
    enum class Look : std::uint8_t {
        /// The result, under a veil.
        Built,
        /// The result as it is.
        Painted,
        /// The map as it is, with the cells that would change marked.
        Marked,
        Removed,
    };

    /// What releasing would do. Empty if there is no edit.
    Command command;
    /// Whether its last stretch brings the draft of the gesture before the last move up to date.
    bool isExtensible = false;
    /// About how many cells it visits.
    std::int64_t size = 0;
    Look look = Look::Built;
    Shape outline;
    /// Shown beside the price.
    QString caption;
    std::optional<Reach> reach;
};

/// A tool keeps nothing of a drag, so anything may interrupt one.
class MapTool {
public:
    virtual ~MapTool() = default;

    virtual Preview preview(const Gesture& gesture, const City& city) const = 0;
    /// Called on release, for what is not an edit of the city.
    virtual void finish(const Gesture&, const City&) {}
    /// False if only the end of a gesture counts.
    virtual bool isDragged() const { return true; }
};

/// Short, since it goes into a line of the script.
inline std::uint64_t newSeed() {
    return QRandomGenerator::global()->bounded(1'000'000);
}

/// "4 × 3"; nothing for a single one.
QString sizeText(MapSize size);

// One for each family of tools.
std::unique_ptr<MapTool> makeBuildingTool(const Tool& tool, const ToolState& state);
std::unique_ptr<MapTool> makeGroundTool(const Tool& tool, const ToolState& state);
std::unique_ptr<MapTool> makeTerrainTool(Utility utility, const ToolState& state);
std::unique_ptr<MapTool> makePointerTool(Utility utility, ToolState& state, ViewState& view);

} // namespace holm::ui
