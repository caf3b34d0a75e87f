#include "ui/document/view_state.h"

namespace holm::ui {

QStringList ViewState::overlays() const {
    QStringList keys{tint_, power_};
    keys.removeAll(QString());
    return keys;
}

void ViewState::setShown(const Overlay& overlay, bool shown) {
    if (shows(overlay) == shown)
        return;
    (overlay.style == Overlay::Style::Power ? power_ : tint_) = QString::fromLatin1(shown ? overlay.key : "");
    emit overlaysChanged();
}

void ViewState::inspect(std::optional<CellPos> pos) {
    inspected_ = pos;
    emit inspectedChanged();
}

} // namespace holm::ui
