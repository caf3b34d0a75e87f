#include "ui/charts/chart_widget.h"

#include "core/base/text.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/legend.h"
#include "ui/toolkit/labels.h"

#include <QGridLayout>

namespace holm::ui {

using namespace charts;

namespace {

const auto kMarkersKey = u"markers"_s;
const auto kCityPrefix = u"city-"_s;

QString keyOf(const ChartCity& city) {
    return kCityPrefix + QString::number(city.colour);
}

} // namespace

ChartWidget::ChartWidget(QWidget* parent)
    : QWidget(parent), plot_(new ChartPlot), legend_(new Legend), note_(plainLabel()) {
    setObjectName("chart");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    note_->setObjectName("chart-note");
    note_->setContentsMargins(8, 0, 8, 3);
    note_->setFont(plot_->chartStyle().font);
    note_->hide();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(plot_, 0, 0);
    grid->addWidget(legend_, 0, 1);
    grid->addWidget(note_, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);

    connect(legend_, &Legend::toggled, this, [this](const QString& key, bool isOn) {
        if (key == kMarkersKey)
            given_.showsMarkers = isOn;
        else
            (key.startsWith(kCityPrefix) ? citySwitches_ : measureSwitches_[view_])[key] = isOn;
        refresh();
    });
}

void ChartWidget::setCities(std::vector<ChartCity> cities) {
    given_.cities = std::move(cities);
    // A newcomer does not inherit the switch of the city that had its colour.
    citySwitches_.removeIf([this](const auto& entry) {
        return !given_.isComparing() || std::ranges::none_of(given_.cities, [&](const ChartCity& city) {
            return keyOf(city) == entry.key();
        });
    });
    refresh();
}

void ChartWidget::setChart(Chart chart) {
    given_.chart = chart;
    refresh();
}

void ChartWidget::setArrangement(Arrangement arrangement) {
    given_.arrangement = arrangement;
    refresh();
}

void ChartWidget::setAlignment(Alignment alignment) {
    given_.alignment = alignment;
    refresh();
}

void ChartWidget::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void ChartWidget::refresh() {
    const ChartStyle style(palette(), font());
    const auto isOn = [this](const ChartCity& city) { return citySwitches_.value(keyOf(city), true); };
    std::vector<LegendEntry> entries;
    if (given_.isComparing())
        for (const ChartCity& city : given_.cities)
            entries.push_back({keyOf(city), city.name, style.cityColour(city.colour), isOn(city), false,
                               Tr::tr("Show or hide “%1”").arg(city.name)});

    ChartContent shown = given_;
    std::erase_if(shown.cities, std::not_fn(isOn));
    view_ = shown.isOverlaid() ? 1 : shown.isComparing() ? 2 : 0;
    const std::size_t cityEntries = entries.size();
    const std::vector<const Measure*> available = shown.availableMeasures();
    // One measure needs no switch: its panel's heading names it.
    if (available.size() == 1)
        shown.measures = available;
    for (const Measure* measure : available.size() == 1 ? std::vector<const Measure*>() : available) {
        const QString key = measure->key;
        entries.push_back({key, measure->name.text(),
                           shown.isOverlaid() ? style.faded(0.4) : style.colourOf(*measure),
                           measureSwitches_[view_].value(key, shown.isShownAtFirst(measure)),
                           cityEntries > 0 && entries.size() == cityEntries, explanationOf(*measure)});
        if (entries.back().isOn)
            shown.measures.push_back(measure);
    }
    if (std::ranges::any_of(shown.cities,
                            [](const ChartCity& each) { return !each.city->history.markers().empty(); }))
        entries.push_back({kMarkersKey,
                           Tr::tr("Events"),
                           {},
                           shown.showsMarkers,
                           true,
                           Tr::tr("Show or hide disasters ▲, tax changes ◆ and large builds ■")});

    legend_->setEntries(std::move(entries));
    showText(note_, shown.notes().join(u'\n'));
    plot_->setContent(std::move(shown));
}

} // namespace holm::ui
