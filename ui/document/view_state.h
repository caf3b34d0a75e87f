#pragma once

#include "core/model/overlay.h"

#include <QObject>

#include <optional>

namespace holm::ui {

/// How the player is looking at the city: what the map, the minimap and the panels agree on.
class ViewState : public QObject {
    Q_OBJECT

public:
    /// The one tint that is on, if any.
    std::optional<Overlay> tint() const { return tint_; }
    bool showsPower() const { return showsPower_; }
    bool shows(Overlay overlay) const { return overlay == Overlay::Power ? showsPower_ : tint_ == overlay; }
    /// Turning a tint on turns the other one off.
    void setShown(Overlay overlay, bool shown);

    /// The cell that the inspector explains.
    std::optional<CellPos> inspected() const { return inspected_; }
    void inspect(std::optional<CellPos> pos);

    /// Brings a place into view and points it out.
    void jumpTo(CellPos pos) { emit jumpRequested(pos); }

signals:
    void overlaysChanged();
    /// Also when the same cell is picked again.
    void inspectedChanged();
    void jumpRequested(holm::CellPos pos);

private:
    std::optional<Overlay> tint_;
    bool showsPower_ = false;
    std::optional<CellPos> inspected_;
};

} // namespace holm::ui
