#pragma once

#include "ui/map/map_canvas.h"
#include "ui/toolkit/job.h"

#include <QVariantAnimation>

namespace holm::ui {

class MapView;
class SnapshotSource;
class ViewState;

/// Points things out on the map: what is inspected, the cells that its answer speaks of, and the
/// place of a jump.
class MapMarks : public QObject, public MapLayer {
public:
    MapMarks(const SnapshotSource& source, ViewState& view, MapView& map, JobBase::FailureHandler failed);

    void paint(const MapCanvas& canvas) override;

private:
    void findHighlights();
    void jumpTo(CellPos pos);
    void paintPulse(const MapCanvas& canvas) const;

    const SnapshotSource& source_;
    ViewState& view_;
    MapView& map_;
    Shape highlights_;
    Job<Shape> inspections_;
    CellRect pulseAt_;
    QVariantAnimation pulse_{this};
};

} // namespace holm::ui
