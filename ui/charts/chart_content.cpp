#include "ui/charts/chart_content.h"

#include "core/base/text.h"
#include "core/rules/rule_sets.h"

namespace holm::ui {
namespace {

/// A young city's chart leaves room for this many years.
constexpr double kShortestPeriod = 5;

/// The measure that heads the city's chart.
const Measure* firstMeasureOf(const ChartContent& content, std::size_t city) {
    for (const Measure* measure : content.availableMeasures())
        if (content.has(city, measure))
            return measure;
    return nullptr;
}

bool isShared(const ChartContent& content, const Measure* measure) {
    return std::ranges::all_of(content.cities, [&](const ChartCity& each) {
        return findMeasure(each.city->rules(), measure->key) != nullptr;
    });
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

std::vector<const Measure*> ChartContent::availableMeasures() const {
    // In the order of the rule sets, so that a legend is the same whichever city is open.
    std::vector<const RuleSet*> sets(cities.size());
    std::ranges::transform(cities, sets.begin(), [](const ChartCity& each) { return &each.city->rules(); });
    std::ranges::stable_sort(sets, {},
                             [](const RuleSet* rules) { return std::ranges::find(ruleSets(), rules); });
    std::vector<const Measure*> available;
    for (const RuleSet* rules : sets)
        for (const Measure& measure : rules->measures)
            if (measure.isKept && measure.chart == chart &&
                std::ranges::count(available, measure.key, &Measure::key) == 0)
                available.push_back(&measure);
    return available;
}

bool ChartContent::isShownAtFirst(const Measure* measure) const {
    // The bars show the net figure already, unless the past is an import's, which has no bars.
    if (measure->form == Measure::Form::Net) {
        const History& history = cities.front().city->history;
        return !history.empty() && std::ranges::none_of(rulesOf(0).measures, [&](const Measure& other) {
            return other.form == Measure::Form::Income && history[0].knows(indexOf(0, &other));
        });
    }
    if (!isComparing())
        return true;
    // Several cities need the room, so they start with what matters most.
    if (isOverlaid())
        return measure->rank <= (mixesRules() ? Measure::Rank::Headline : Measure::Rank::Main);
    for (std::size_t city = 0; city < cities.size(); ++city)
        if (const Measure* first = firstMeasureOf(*this, city); first && first->unit == measure->unit)
            return true;
    return false;
}

QStringList ChartContent::notes() const {
    QStringList notes;
    QStringList unshared;
    for (const Measure* measure : measures)
        if (!isShared(*this, measure))
            unshared += measure->name.text();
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
