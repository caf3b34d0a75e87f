#pragma once

#include "ui/charts/chart_content.h"
#include "ui/toolkit/job.h"

namespace holm::ui {
class Workspace;
}

namespace holm::ui::charts {

/// What the player has asked to have forecast.
struct ForecastOrder {
    ForecastRequest request;
    /// One for each policy; none if the city is to go on as it is.
    QStringList names;
};

/// Runs a forecast of the open city in the background, and keeps the latest. It is shown only with the
/// city that it was made from, or with what time alone has made of that city.
class Forecaster : public QObject {
    Q_OBJECT

public:
    explicit Forecaster(Workspace& workspace);

    /// Takes the place of one that is under way.
    void start(const ForecastOrder& order);
    void cancel();
    void clear();
    bool isRunning() const { return job_.isBusy(); }
    bool hasResult() const { return applies_ && !results_.empty(); }

    /// Gives the first of `cities` its projection, or adds the plans to them.
    void addTo(std::vector<ChartCity>& cities) const;

signals:
    void changed();
    void progressed(int percent);
    void finished();

private:
    void finish(std::vector<ChartCity> results);
    void followTime();
    void followCity();

    Workspace& workspace_;
    std::vector<ChartCity> results_;
    /// The latest city that the forecast is true of, and whether that is the open one.
    std::shared_ptr<const City> subject_;
    bool applies_ = false;
    Job<std::vector<ChartCity>> job_;
};

} // namespace holm::ui::charts
