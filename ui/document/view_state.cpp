#include "ui/document/view_state.h"

namespace holm::ui {

void ViewState::setShown(Overlay overlay, bool shown) {
    if (shows(overlay) == shown)
        return;
    if (overlay == Overlay::Power)
        showsPower_ = shown;
    else
        tint_ = shown ? std::optional(overlay) : std::nullopt;
    emit overlaysChanged();
}

void ViewState::inspect(std::optional<CellPos> pos) {
    inspected_ = pos;
    emit inspectedChanged();
}

} // namespace holm::ui
