#include "ui/document/undo_stack.h"

#include "core/base/text.h"

namespace holm::ui {

std::size_t UndoStack::bytes() const {
    std::size_t bytes = 0;
    for (const std::deque<Step>* steps : {&done_, &undone_})
        for (const Step& step : *steps)
            bytes += sizeof(Step) + step.cityBytes + step.command.bytes();
    return bytes;
}

void UndoStack::push(Step step, const City& after) {
    // Ticks may have moved the city further from the one that the last step keeps.
    if (canUndo())
        done_.back().cityBytes = done_.back().before->bytesApartFrom(*step.before);
    step.cityBytes = step.before->bytesApartFrom(after);
    done_.push_back(std::move(step));
    for (; done_.size() > 1 && bytes() > mostBytes_; done_.pop_front())
        whyNoFurther_ = Tr::tr("“%1” was too many changes ago to undo.").arg(done_.front().name);
}

UndoStack::Step UndoStack::takeUndo() {
    Step step = std::move(done_.back());
    done_.pop_back();
    undone_.push_back({.name = step.name, .command = step.command, .at = step.at});
    return step;
}

void UndoStack::expire(Tick ticks) {
    const auto isOld = [ticks](const Step& step) { return ticks - step.at.ticks > kMostTicks; };
    for (; canUndo() && isOld(done_.front()); done_.pop_front())
        whyNoFurther_ = Tr::tr("“%1” was too long ago to undo. The timeline can go further back.")
                            .arg(done_.front().name);
    if (canRedo() && isOld(nextRedo()))
        clearRedo();
}

} // namespace holm::ui
