#include "ui/charts/forecaster.h"

#include "core/base/text.h"
#include "core/model/state_hash.h"
#include "ui/charts/chart_style.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace holm::ui::charts {
namespace {

bool haveOneFuture(const City& a, const City& b) {
    // The hash of a large city takes a while, and most changes show sooner.
    return a.tick == b.tick && a.funds == b.funds && a.map == b.map && stateHash(a) == stateHash(b);
}

} // namespace

Forecaster::Forecaster(Workspace& workspace)
    : QObject(&workspace.window()), workspace_(workspace),
      job_(std::bind_front(&Forecaster::finish, this), [this](const QString& message) {
          workspace_.say(message, Workspace::Tone::Warning);
          emit changed();
      }) {
    setObjectName("forecaster");
    connect(&job_, &JobBase::progressed, this, &Forecaster::progressed);
    connect(&workspace.document(), &Document::opened, this, &Forecaster::clear);
    connect(&workspace.document(), &Document::advanced, this, &Forecaster::followTime);
    connect(&workspace.document(), &Document::cityChanged, this, &Forecaster::followCity);
}

void Forecaster::start(const ForecastOrder& order) {
    job_.cancel();
    if (!std::exchange(applies_, true))
        results_.clear();
    subject_ = workspace_.document().snapshot();
    job_.start([city = subject_, order](const ProgressMonitor& monitor) {
        std::vector<ChartCity> results;
        for (Projection& projection : forecast(*city, order.request, monitor)) {
            const auto index = static_cast<int>(results.size());
            results.push_back({order.names.value(index), city, ChartStyle::kMostCompared + 1 + index,
                               std::make_shared<const Projection>(std::move(projection)),
                               !order.names.isEmpty()});
        }
        return results;
    });
    emit progressed(0);
    emit changed();
}

void Forecaster::finish(std::vector<ChartCity> results) {
    results_ = std::move(results);
    emit finished();
    emit changed();
}

void Forecaster::followTime() {
    if (applies_)
        subject_ = workspace_.document().snapshot();
    else if (subject_)
        clear();
}

void Forecaster::followCity() {
    const Snapshot city = workspace_.document().snapshot();
    if (!subject_ || (!isRunning() && results_.empty()))
        return;
    // Until time moves on, undo or a return to the present brings the forecast back.
    const bool applies = city == subject_ || haveOneFuture(*city, *subject_);
    if (std::exchange(applies_, applies) == applies)
        return;
    if (isRunning())
        workspace_.say(Tr::tr("The city has changed, so the forecast was stopped."));
    cancel();
}

void Forecaster::cancel() {
    job_.cancel();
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
