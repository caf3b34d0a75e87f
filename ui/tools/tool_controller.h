#pragma once

#include "ui/toolkit/job.h"
#include "ui/tools/ghost.h"

namespace holm::ui {

class MapView;
class PriceTag;

/// Hands the pointer's gestures to the tool, shows what they would do, and applies that on release.
class ToolController : public QObject, public MapLayer {
    Q_OBJECT

public:
    ToolController(Document& document, ViewState& view, MapView& map, ToolState& state);

    void paint(const MapCanvas& canvas) override;
    /// Whether a large ghost is being worked out on another thread.
    bool isPlanning() const { return largeGhosts_.isRunning(); }

private:
    struct Worked {
        std::shared_ptr<Ghost> ghost;
        /// The request that it answers.
        int request = 0;
    };

    void takeTool();
    void followCity();
    void move();
    void press();
    void release();
    void cancel();
    bool escape();

    void hover();
    void updatePreview(bool hasMovedOn = false);
    void show(Worked worked);
    void showTag();
    bool isDragging() const { return gesture_ && gesture_->isPressed; }
    bool isRefused() const { return shown_.ghost && !shown_.ghost->refusal().isEmpty(); }
    bool isGhostFresh() const;

    Document& document_;
    ViewState& view_;
    MapView& map_;
    ToolState& state_;
    PriceTag* tag_;
    /// Shared, because a tool may choose its successor while it runs.
    std::shared_ptr<MapTool> tool_;
    Mode mode_;
    MapSize mapSize_;
    std::uint64_t seed_;

    std::optional<Gesture> gesture_;
    /// Where the last gesture ended. No ghost is shown there, or all that is built would turn red at once.
    std::optional<CellPos> restingAt_;
    Preview preview_;
    Worked shown_;
    int request_ = 0;
    Job<Worked> largeGhosts_;
};

} // namespace holm::ui
