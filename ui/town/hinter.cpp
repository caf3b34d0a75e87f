#include "ui/town/hinter.h"

#include "core/rules/town/hall_of_fame.h"
#include "core/rules/town/hint.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/orders.h"

namespace holm::ui {
namespace {

/// By Speed, the most ticks that the clock may play before it is next heard from.
constexpr std::array<Tick, 5> kLongestSlice{1, 2, 5, 25, kLastTick};

} // namespace

Hinter::Hinter(Document& document, QObject* parent)
    : QObject(parent), document_(document), job_([this](Answer answer) { take(std::move(answer)); },
                                                 [this](const QString& message) {
                                                     setOn(false);
                                                     emit document_.refused(message);
                                                 }) {
    connect(&document, &Document::opened, this, [this] { setOn(false); });
    connect(&document, &Document::cityChanged, this, &Hinter::follow);
    connect(&document, &Document::clockChanged, this, &Hinter::follow);
    connect(&document, &Document::commandRan, this, &Hinter::playOrders, Qt::QueuedConnection);
}

void Hinter::setOn(bool on) {
    job_.cancel();
    answer_ = {};
    isToPlayOn_ = false;
    isOn_ = on;
    if (on) {
        document_.setRunning(false);
        document_.run(town::aidCommand(town::Aid::Hint));
    }
    emit changed();
}

void Hinter::playOn() {
    setOn(false);
    document_.setRunning(false);
    isToPlayOn_ = true;
    search();
}

bool Hinter::isFresh() const {
    const City& city = document_.city();
    return answer_.city && answer_.plan.input == town::inputOf(city) &&
           town::stillHolds(answer_.plan, *answer_.city, city);
}

void Hinter::follow() {
    if (!isOn_)
        return;
    const City& city = document_.city();
    if (city.simulationAs<town::TownSimulation>() == nullptr || !city.canAdvance())
        return setOn(false);
    if (isFresh())
        stopInTime();
    else if (!job_.isBusy())
        search();
}

void Hinter::stopInTime() {
    const Tick spare = town::ticksToSpare(answer_.plan, document_.city());
    const Tick waiting = town::outlookOf(document_.city()).economy.tick - document_.city().tick;
    if (document_.isRunning() && spare > 0 &&
        waiting + spare <= kLongestSlice[static_cast<int>(document_.speed())])
        stepUntil(document_.city().tick + waiting + spare);
}

void Hinter::playOrders() {
    if (isOn_ && !document_.isRunning())
        stepUntil(town::outlookOf(document_.city()).economy.tick);
}

void Hinter::stepUntil(Tick end) {
    // Steps add up, so leave out the ticks that are already under way.
    const Tick now = document_.city().tick;
    const Tick asked = document_.isBusy() && !document_.isRunning() ? std::max(now, steppedUntil_) : now;
    steppedUntil_ = std::max(end, asked);
    if (end > asked)
        document_.step(end - asked);
}

void Hinter::search() {
    job_.start([city = document_.snapshot()](const ProgressMonitor& monitor) {
        return Answer{city, town::solve(*city, town::inputOf(*city), monitor)};
    });
}

void Hinter::take(Answer answer) {
    if (!isToPlayOn_) {
        answer_ = std::move(answer);
        follow();
        emit changed();
    } else if (answer.city != document_.snapshot()) {
        playOn();
    } else {
        isToPlayOn_ = false;
        document_.run(town::demonstrateCommand(answer.plan));
        document_.setRunning(true);
    }
}

} // namespace holm::ui
