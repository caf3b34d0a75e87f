#include "ui/tools/ghost.h"

namespace holm::ui {

Ghost::Ghost(Snapshot city, const std::function<void(Draft&)>& draw, Plan::Look look)
    : city_(std::move(city)), draft_(*city_), look_(look) {
    extend(draw);
}

void Ghost::extend(const std::function<void(Draft&)>& draw) {
    draw(draft_);
    skipped_ = Shape(draft_.skipped());
    refusal_.clear();
    // Free paint is neither refused nor marked, so a long stroke need not list its cells at each move.
    if (draft_.isFree() && look_ == Plan::Look::Painted && !draft_.touched().isEmpty())
        return;
    const ChangeSet changes = draft_.changes();
    refusal_ = changes.refusal;
    changed_ = shapeOf(changes.cells);
}

std::optional<Map> Ghost::map() const {
    const bool showsResult = look_ == Plan::Look::Built || look_ == Plan::Look::Painted;
    return showsResult && !draft_.touched().isEmpty() ? std::optional(draft_.map()) : std::nullopt;
}

void Ghost::paint(const MapCanvas& canvas) const {
    if (!refusal_.isEmpty())
        canvas.fill(changed_, ink::kRefused, 140);
    else if (look_ == Plan::Look::Removed)
        canvas.fill(changed_, ink::kRemoved, 150);
    else if (look_ != Plan::Look::Painted)
        canvas.fill(changed_, ink::kPlain, 48);
    canvas.fill(skipped_, ink::kRefused, 140);
}

} // namespace holm::ui
