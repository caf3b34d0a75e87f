#include "ui/town/hinter.h"

#include "core/town/hall_of_fame.h"
#include "core/town/hint.h"
#include "core/town/keys.h"
#include "ui/map/latest_job.h"

namespace holm::ui {

Hinter::Hinter(Session& session, QObject* parent)
    : QObject(parent), session_(session),
      job_(std::make_unique<LatestJob<Answer>>([this](Answer answer) { take(std::move(answer)); })) {
    connect(&session, &Session::opened, this, [this] { setOn(false); });
    connect(&session, &Session::cityChanged, this, &Hinter::follow);
}

Hinter::~Hinter() {
    ++round_;
}

void Hinter::setOn(bool on) {
    ++round_;
    job_->drop();
    answer_ = {};
    isSearching_ = isToPlayOn_ = wasWaiting_ = false;
    isOn_ = on;
    if (on) {
        session_.setRunning(false);
        session_.run(town::commands::noteAid(town::Aid::Hint));
    }
    emit changed();
}

void Hinter::playOn() {
    setOn(false);
    session_.setRunning(false);
    isToPlayOn_ = true;
    search();
}

bool Hinter::isFresh() const {
    const City& city = session_.city();
    return answer_.city && answer_.plan.input == town::inputOf(city) &&
           town::stillHolds(answer_.plan, *answer_.city, city);
}

void Hinter::follow() {
    if (!isOn_)
        return;
    const City& city = session_.city();
    if (city.rulesAs<town::TownRules>() == nullptr || !city.canAdvance())
        return setOn(false);
    const bool isDue = answer_.city && town::isDue(answer_.plan, city);
    if (isDue && wasWaiting_)
        session_.setRunning(false);
    wasWaiting_ = answer_.city && !isDue;
    if (!isFresh() && !isSearching_)
        search();
}

void Hinter::search() {
    isSearching_ = true;
    job_->start([this, city = session_.snapshot(), round = round_.load()] {
        return Answer{city, town::solve(*city, town::inputOf(*city), [&] { return round_ != round; })};
    });
}

void Hinter::take(Answer answer) {
    isSearching_ = false;
    if (!isToPlayOn_) {
        answer_ = std::move(answer);
        follow();
        emit changed();
    } else if (answer.city != session_.snapshot()) {
        playOn();
    } else {
        isToPlayOn_ = false;
        session_.run(
            {[plan = std::move(answer.plan)](City& city) { city = town::demonstrationOf(city, plan); }});
        session_.setRunning(true);
    }
}

} // namespace holm::ui
