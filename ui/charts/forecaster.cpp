#include "ui/charts/forecaster.h"

#include "core/base/error.h"
#include "ui/charts/chart_style.h"
#include "ui/window/workspace.h"

#include <QMainWindow>
#include <QtConcurrentRun>

namespace holm::ui::charts {

Forecaster::Forecaster(Workspace& workspace) : QObject(&workspace.window()), workspace_(workspace) {
    setObjectName("forecaster");
    worker_.setMaxThreadCount(1);
    connect(&work_, &QFutureWatcherBase::finished, this, &Forecaster::finish);
    connect(&work_, &QFutureWatcherBase::progressValueChanged, this, &Forecaster::progressed);
    connect(&workspace.session(), &Session::opened, this, &Forecaster::clear);
}

Forecaster::~Forecaster() {
    work_.cancel();
    worker_.waitForDone();
}

void Forecaster::start(const ForecastOrder& order) {
    work_.cancel();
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

void Forecaster::cancel() {
    work_.cancel();
    isRunning_ = false;
    emit changed();
}

void Forecaster::clear() {
    results_.clear();
    cancel();
}

void Forecaster::addTo(std::vector<ChartCity>& cities) const {
    for (const ChartCity& result : results_) {
        if (result.isPlan)
            cities.push_back(result);
        else
            cities.front().projection = result.projection;
    }
}

} // namespace holm::ui::charts
