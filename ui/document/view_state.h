#pragma once

#include "core/model/overlay.h"

#include <QObject>

#include <optional>

namespace holm::ui {

/// How the player is looking at the city: what the map, the minimap and the panels agree on.
class ViewState : public QObject {
    Q_OBJECT

public:
    /// The keys of the overlays that are on: a tint at most, and that of power.
    QStringList overlays() const;
    bool shows(const Overlay& overlay) const { return overlays().contains(QLatin1StringView(overlay.key)); }
    /// Turning a tint on turns the other one off.
    void setShown(const Overlay& overlay, bool shown);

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
    QString tint_;
    QString power_;
    std::optional<CellPos> inspected_;
};

} // namespace holm::ui
