#include "ui/charts/chart_content.h"

#include "core/analysis/measures.h"
#include "core/base/text.h"

#include <QStringList>

namespace holm::ui {
namespace {

/// A young city's chart leaves room for this many years.
constexpr double kShortestPeriod = 5;

/// The measures of a chart that any of the cities has, with those of one unit together.
std::vector<Measure> measuresIn(const ChartContent& content) {
    using enum Measure;
    static const std::array<std::vector<Measure>, kCharts.size()> kMeasures{{
        {Population, Residents, ShopWorkers, FactoryWorkers},
        {Taxes, TransportSpending, PoliceSpending, FireSpending, CashFlow, Funds},
        {ResidentialShare, CommercialShare, IndustrialShare, PowerShare, ResidentialDemand, CommercialDemand,
         IndustrialDemand, Imbalance},
        {Crime, Pollution, LandValue, Traffic, Score},
    }};
    std::vector<Measure> measures = kMeasures[static_cast<int>(content.chart)];
    std::erase_if(measures, [&](Measure measure) {
        return std::ranges::none_of(
            content.cities, [&](const ChartCity& each) { return hasMeasure(each.city->rules(), measure); });
    });
    return measures;
}

bool isShared(const ChartContent& content, Measure measure) {
    for (std::size_t city = 0; city < content.cities.size(); ++city)
        if (!content.isComparable(city, measure))
            return false;
    return true;
}

} // namespace

QString nameOf(Chart chart) {
    const std::array names{Tr::tr("Population"), Tr::tr("Budget"), Tr::tr("Balance"), Tr::tr("Quality")};
    return names[static_cast<int>(chart)];
}

QString keyOf(Chart chart) {
    const std::array keys{u"population"_s, u"budget"_s, u"balance"_s, u"quality"_s};
    return keys[static_cast<int>(chart)];
}

bool ChartContent::isComparable(std::size_t city, Measure measure) const {
    return hasMeasure(rulesOf(city), measure) && hasMeasure(rulesOf(0), measure) &&
           (isUniversal(measure) || rulesOf(city).key() == rulesOf(0).key());
}

std::vector<Measure> ChartContent::offeredMeasures() const {
    std::vector<Measure> measures = measuresIn(*this);
    if (isOverlaid())
        std::erase_if(measures, [&](Measure measure) { return !hasMeasure(rulesOf(0), measure); });
    return measures;
}

bool ChartContent::isShownAtFirst(Measure measure) const {
    using enum Measure;
    // The bars show the cash flow already, unless the past is an import's, which has no bars.
    if (measure == CashFlow) {
        const History& history = cities.front().city->history;
        return !history.empty() && !history[0].knows(Taxes);
    }
    if (!isComparing())
        return true;
    // Several cities need the room, so they start with what matters most.
    if (isOverlaid())
        return unitOf(measure) == Unit::Share ||
               std::ranges::count(std::array{Population, Taxes, Funds, Imbalance, Crime, Pollution, Score},
                                  measure) > 0;
    return unitOf(measure) == unitOf(measuresIn(*this).front());
}

QString ChartContent::note() const {
    QStringList unshared;
    for (const Measure measure : measuresIn(*this))
        if (!isShared(*this, measure))
            unshared += nameOf(measure);
    return unshared.isEmpty() ? QString()
                              : Tr::tr("Not comparable, as the rules differ: %1.").arg(unshared.join(u", "));
}

Period ChartContent::period() const {
    Period all = cities.empty() ? Period{} : seriesOf(0).period();
    for (std::size_t city = 0; city < cities.size(); ++city) {
        const Series series = seriesOf(city);
        all.from = std::min(all.from, series.period().from);
        all.to = std::max(all.to, series.period().to);
        if (const auto& projection = cities[city].projection)
            all.to = std::max(all.to, series.timeOf(projection->years.back().tick));
    }
    all.from = std::floor(all.from);
    all.to = std::max(all.to, all.from + kShortestPeriod);
    return all;
}

} // namespace holm::ui
