#pragma once

#include "core/rules/town/solver.h"
#include "ui/document/document.h"
#include "ui/toolkit/job.h"

namespace holm::ui {

/// While it is on, keeps the best plan from the player's position, and stops the clock when the plan's
/// next building comes due. A key or a click then plays just its own tick. The search runs off the GUI
/// thread.
class Hinter : public QObject {
    Q_OBJECT

public:
    Hinter(Document& document, QObject* parent);

    bool isOn() const { return isOn_; }
    void setOn(bool on);
    /// Null while the search for this position is under way.
    const town::Solution* plan() const { return isFresh() ? &answer_.plan : nullptr; }
    /// Lets the solver play on from here, until the player's next key or click.
    void playOn();

signals:
    void changed();

private:
    struct Answer {
        Snapshot city;
        town::Solution plan;
    };

    void follow();
    void stopInTime();
    void playOrders();
    void stepUntil(Tick end);
    void search();
    void take(Answer answer);
    bool isFresh() const;

    Document& document_;
    bool isOn_ = false;
    bool isToPlayOn_ = false;
    Tick steppedUntil_ = 0;
    Answer answer_;
    Job<Answer> job_;
};

} // namespace holm::ui
