#pragma once

#include "ui/map/map_card.h"

namespace holm::ui {

class MapView;
class SnapshotSource;
class ViewState;

/// Says what the colours of the overlays mean, and their value under the pointer.
class MapLegend : public MapCard {
public:
    MapLegend(const SnapshotSource& source, ViewState& view, MapView& map);

private:
    class Section;

    void refresh();
    void showValues();
    void place();

    const SnapshotSource& source_;
    ViewState& view_;
    MapView& map_;
    Section* tint_;
    Section* power_;
};

} // namespace holm::ui
