#include "ui/tools/ghost.h"

namespace holm::ui {

Ghost::Ghost(Snapshot city, const Command& command, Preview::Look look)
    : city_(std::move(city)), draft_(*city_), look_(look) {
    add(command, Portion::Whole);
}

void Ghost::add(const Command& command, Portion portion) {
    draw(draft_, ScriptLine(command.text()), portion);
    skipped_ = Shape(draft_.skipped());
    refusal_.clear();
    // Free paint is neither refused nor marked, so a long stroke need not list its cells at each move.
    if (draft_.isFree() && look_ == Preview::Look::Painted && !draft_.touched().isEmpty())
        return;
    const ChangeSet changes = draft_.changes();
    refusal_ = changes.refusal;
    changed_ = shapeOf(changes.cells);
}

std::optional<Map> Ghost::map() const {
    const bool showsResult = look_ == Preview::Look::Built || look_ == Preview::Look::Painted;
    return showsResult && !draft_.touched().isEmpty() ? std::optional(draft_.map()) : std::nullopt;
}

void Ghost::paint(const MapCanvas& canvas) const {
    if (!refusal_.isEmpty())
        canvas.fill(changed_, ink::kRefused, 140);
    else if (look_ == Preview::Look::Removed)
        canvas.fill(changed_, ink::kRemoved, 150);
    else if (look_ != Preview::Look::Painted)
        canvas.fill(changed_, ink::kPlain, 48);
    canvas.fill(skipped_, ink::kRefused, 140);
}

} // namespace holm::ui
