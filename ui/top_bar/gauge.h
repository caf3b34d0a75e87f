#pragma once

#include "core/model/reports.h"

#include <QWidget>

namespace holm::ui {

/// A bar for each kind of building. The line down the middle is the target, or no demand either way.
class Gauge : public QWidget {
public:
    Gauge();

    const std::vector<GaugeBar>& bars() const { return bars_; }
    /// Each bar is marked with the key of the tool that builds its kind.
    const QStringList& letters() const { return letters_; }
    void setBars(std::vector<GaugeBar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<GaugeBar> bars_;
    QStringList letters_;
};

} // namespace holm::ui
