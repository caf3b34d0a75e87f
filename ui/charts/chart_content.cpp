#include "ui/charts/chart_content.h"

#include "core/base/text.h"

namespace holm::ui {
namespace {

/// A young city's chart leaves room for this many years.
constexpr double kShortestPeriod = 5;

/// The measure that heads the city's chart.
std::optional<Measure> firstMeasureOf(const ChartContent& content, std::size_t city) {
    for (const Measure measure : content.offeredMeasures())
        if (content.has(city, measure))
            return measure;
    return {};
}

bool isShared(const ChartContent& content, Measure measure) {
    return std::ranges::all_of(
        content.cities, [&](const ChartCity& each) { return hasMeasure(each.city->simulation(), measure); });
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

bool ChartContent::mixesRules() const {
    return std::ranges::any_of(
        cities, [&](const ChartCity& each) { return each.city->rules().key != rulesOf(0).key; });
}

std::vector<Measure> ChartContent::offeredMeasures() const {
    std::vector<Measure> offered;
    for (const MeasureSpec& spec : allMeasures())
        if (spec.chart == chart && std::ranges::any_of(cities, [&](const ChartCity& each) {
                return hasMeasure(each.city->simulation(), spec.measure);
            }))
            offered.push_back(spec.measure);
    return offered;
}

bool ChartContent::isShownAtFirst(Measure measure) const {
    const MeasureSpec& spec = describe(measure);
    // The bars show the net figure already, unless the past is an import's, which has no bars.
    if (spec.form == MeasureSpec::Form::Net) {
        const History& history = cities.front().city->history;
        return !history.empty() && std::ranges::none_of(allMeasures(), [&](const MeasureSpec& other) {
            return other.form == MeasureSpec::Form::Income && history[0].knows(other.measure);
        });
    }
    if (!isComparing())
        return true;
    // Several cities need the room, so they start with what matters most.
    if (isOverlaid())
        return spec.rank <= (mixesRules() ? MeasureSpec::Rank::Headline : MeasureSpec::Rank::Main);
    for (std::size_t city = 0; city < cities.size(); ++city)
        if (const auto first = firstMeasureOf(*this, city); first && unitOf(*first) == spec.unit)
            return true;
    return false;
}

QStringList ChartContent::notes() const {
    QStringList notes;
    QStringList unshared;
    for (const Measure measure : measures)
        if (!isShared(*this, measure))
            unshared += nameOf(measure);
    if (!unshared.isEmpty())
        notes += Tr::tr("Not comparable, as the rules differ: %1.").arg(unshared.join(u", "));
    if (const auto forecast =
            std::ranges::find_if(cities, [](const ChartCity& each) { return each.projection != nullptr; });
        forecast != cities.end())
        notes += Tr::tr("Forecast from %1, with nothing more built. Dashes mark the median, and eight runs "
                        "in ten fall within the band.")
                     .arg(forecast->city->rules().dateText(forecast->projection->years.front().tick));
    return notes;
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
