#pragma once

#include "ui/charts/readout.h"

#include <QWidget>

namespace holm::ui::charts {

/// Shows a Readout as a floating table. The mouse passes through it.
class ReadoutCard : public QWidget {
public:
    explicit ReadoutCard(QWidget* parent);

    void setReadout(Readout readout, const ChartStyle& style);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct ColumnWidths {
        int value = 0;
        int aside = 0;
    };

    Readout readout_;
    ChartStyle style_;
    int labelWidth_ = 0;
    std::vector<ColumnWidths> widths_;
};

} // namespace holm::ui::charts
