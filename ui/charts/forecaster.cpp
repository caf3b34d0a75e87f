#include "ui/charts/forecaster.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/state_hash.h"
#include "ui/charts/chart_style.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>
#include <QtConcurrentRun>

namespace holm::ui::charts {
namespace {

bool haveOneFuture(const City& a, const City& b) {
    // The hash of a large city takes a while, and most changes show sooner.
    return a.tick == b.tick && a.funds == b.funds && a.map == b.map && stateHash(a) == stateHash(b);
}

} // namespace

Forecaster::Forecaster(Workspace& workspace) : QObject(&workspace.window()), workspace_(workspace) {
    setObjectName("forecaster");
    worker_.setMaxThreadCount(1);
    connect(&work_, &QFutureWatcherBase::finished, this, &Forecaster::finish);
    connect(&work_, &QFutureWatcherBase::progressValueChanged, this, &Forecaster::progressed);
    connect(&workspace.session(), &Session::opened, this, &Forecaster::clear);
    connect(&workspace.session(), &Session::advanced, this, &Forecaster::followTime);
    connect(&workspace.session(), &Session::cityChanged, this, &Forecaster::followCity);
}

Forecaster::~Forecaster() {
    work_.cancel();
    worker_.waitForDone();
}

void Forecaster::start(const ForecastOrder& order) {
    work_.cancel();
    if (!std::exchange(applies_, true))
        results_.clear();
    subject_ = workspace_.session().snapshot();
    isRunning_ = true;
    work_.setFuture(QtConcurrent::run(
        &worker_, [city = workspace_.session().snapshot(), order](QPromise<Outcome>& promise) {
            promise.setProgressRange(0, 100);
            const auto keepGoing = [&](double share) {
                promise.setProgressValue(static_cast<int>(100 * share));
                return !promise.isCanceled();
            };
            Outcome outcome;
            try {
                for (Projection& projection : forecast(*city, order.request, keepGoing)) {
                    const auto index = static_cast<int>(outcome.results.size());
                    outcome.results.push_back(
                        {order.names.value(index), city, ChartStyle::kMostCompared + 1 + index,
                         std::make_shared<const Projection>(std::move(projection)), !order.names.isEmpty()});
                }
            } catch (const Error& error) {
                outcome.failure = error.message();
            }
            promise.addResult(std::move(outcome));
        }));
    emit progressed(0);
    emit changed();
}

void Forecaster::finish() {
    if (work_.isCanceled())
        return;
    isRunning_ = false;
    Outcome outcome = work_.future().takeResult();
    if (!outcome.failure.isEmpty()) {
        workspace_.say(outcome.failure, Workspace::Tone::Warning);
    } else {
        results_ = std::move(outcome.results);
        emit finished();
    }
    emit changed();
}

void Forecaster::followTime() {
    if (applies_)
        subject_ = workspace_.session().snapshot();
    else if (subject_)
        clear();
}

void Forecaster::followCity() {
    const Snapshot city = workspace_.session().snapshot();
    if (!subject_ || (!isRunning_ && results_.empty()))
        return;
    // Until time moves on, undo or a return to the present brings the forecast back.
    const bool applies = city == subject_ || haveOneFuture(*city, *subject_);
    if (std::exchange(applies_, applies) == applies)
        return;
    if (isRunning_)
        workspace_.say(Tr::tr("The city has changed, so the forecast was stopped."));
    cancel();
}

void Forecaster::cancel() {
    work_.cancel();
    isRunning_ = false;
    emit changed();
}

void Forecaster::clear() {
    results_.clear();
    subject_.reset();
    applies_ = false;
    cancel();
}

void Forecaster::addTo(std::vector<ChartCity>& cities) const {
    if (!applies_)
        return;
    for (const ChartCity& result : results_) {
        if (result.isPlan)
            cities.push_back(result);
        else
            cities.front().projection = result.projection;
    }
}

} // namespace holm::ui::charts
