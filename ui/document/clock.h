#pragma once

#include "core/study/events.h"
#include "ui/document/snapshot.h"
#include "ui/toolkit/job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace holm::ui {

enum class Speed : std::uint8_t { Slow, Normal, Fast, Faster, Fastest };

/// Up to this many cells, settling a city takes less time than a frame and is done at once.
inline constexpr int kSmallMapArea = 256 * 256;

/// Plays ticks on a copy of a city, in the background, a slice of time at a go. It also settles the city.
class Clock : public QObject {
    Q_OBJECT

public:
    struct Slice {
        Snapshot city;
        Tick ticks = 0;
        TickEvents events;
        /// What ended the slice early.
        std::optional<Event> stop;
    };

    /// `city` is the owner's variable. The owner puts each slice's city in it, on played().
    explicit Clock(const Snapshot& city, QObject* parent = nullptr);

    bool isRunning() const { return isRunning_; }
    void setRunning(bool running);
    Speed speed() const { return speed_; }
    void setSpeed(Speed speed);
    /// Pauses, and plays so many ticks.
    void step(Tick ticks);
    /// Whether the city is still about to change by itself.
    bool isBusy() const { return isRunning_ || slice_.isBusy(); }
    /// Which events stop the clock. By default all but the yearly budget do. A disaster or a
    /// collapse does not cut step() short.
    TickEvents pausesOn() const { return pausesOn_; }
    void setPausesOn(TickEvents events) { pausesOn_ = events; }

    /// Throws away the ticks under way, before the owner changes the city. They are played again.
    void cancelSlice() { slice_.cancel(); }
    /// Likewise, but they are not played again, nor is the rest of a step().
    void cancelSteps();
    /// Goes on from the city as it is now.
    void resume();

signals:
    /// Running, paused, or another speed.
    void changed();
    void played(const holm::ui::Clock::Slice& slice);
    /// The running clock has stopped by itself. Follows played().
    void pausedFor(const holm::Event& event);
    /// The clock has stopped, and the slice that failed is thrown away.
    void failed(const QString& message);

private:
    void schedule();
    void startSlice();
    void finishSlice(const Slice& slice);
    void failSlice(const QString& message);
    double tickRate() const;

    const Snapshot& city_;
    bool isRunning_ = false;
    Speed speed_ = Speed::Normal;
    TickEvents pausesOn_ = ~TickEvents(TickEvent::Budget);
    /// Ticks that the running clock or step() has asked for and that are not yet played.
    double ticksOwed_ = 0;
    QElapsedTimer sinceOwed_;
    QTimer alarm_;
    /// Keeps a city that cannot be settled from being tried again and again.
    bool hasFailed_ = false;
    Job<Slice> slice_;
};

} // namespace holm::ui
