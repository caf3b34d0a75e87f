#pragma once

#include "ui/charts/chart_style.h"

#include <QScrollArea>

class QBoxLayout;

namespace holm::ui::charts {

struct LegendEntry {
    /// Its button is named "legend-" and this.
    QString key;
    QString label;
    /// None for the markers, which are drawn as themselves.
    std::optional<QColor> colour;
    bool isOn = true;
    bool startsGroup = false;
    QString toolTip;

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// The width that an entry needs.
int widthOf(const LegendEntry& entry, const ChartStyle& style);
void paintEntry(QPainter& painter, const QRect& rect, const LegendEntry& entry, const ChartStyle& style);

/// A column of switches, one for each thing that a chart can show.
class Legend : public QScrollArea {
    Q_OBJECT

public:
    Legend();

    void setEntries(std::vector<LegendEntry> entries);
    const std::vector<LegendEntry>& entries() const { return entries_; }

signals:
    void toggled(const QString& key, bool isOn);

private:
    class Switch;

    std::vector<LegendEntry> entries_;
    std::vector<Switch*> switches_;
    QBoxLayout* column_;
};

} // namespace holm::ui::charts
