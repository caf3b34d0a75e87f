#include "app/cli/arguments.h"
#include "app/cli/interruption.h"
#include "app/cli/output_checks.h"
#include "app/cli/parameter_options.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "app/cli/table_output.h"
#include "core/io/csv.h"
#include "core/model/parameters.h"
#include "core/rules/rule_sets.h"
#include "core/script/commands.h"
#include "core/study/forecast.h"

#include <QDeadlineTimer>

#include <mutex>

namespace holm::cli {
namespace {

constexpr int kMostThreads = 1024;
constexpr std::size_t kMostPolicies = 1000;
constexpr int kProgressMilliseconds = 2000;
/// Percentiles lie between runs, so they have fractions.
constexpr int kDecimals = 4;

/// Every way of picking one value from each variation.
std::vector<Command> policiesOf(const std::vector<Variation>& variations) {
    std::vector<Command> all{Command()};
    for (const Variation& variation : variations) {
        if (all.size() * variation.values.size() > kMostPolicies)
            throw UsageError(Tr::tr("That is more than %1 combinations of values.").arg(kMostPolicies));
        for (const Command& stem : std::exchange(all, {}))
            for (const double value : variation.values)
                all.emplace_back(stem).then(commands::setParameter(*variation.parameter, value));
    }
    return all;
}

/// Those of `holm-cli run`, without the year.
std::vector<Column> figureColumns(const City& city) {
    std::vector<Column> columns = columnsOf(city);
    columns.erase(columns.begin());
    return columns;
}

std::vector<double> figuresOf(const City& city) {
    std::vector<double> figures;
    for (const Column& column : figureColumns(city))
        figures.push_back(column.value);
    return figures;
}

/// The keys of the parameters whose columns stand before the figures, and after them.
struct ParameterColumns {
    QStringList first;
    QStringList last;
};

/// Every table starts with the tax rate, even under rules that have none. The others that are tried end it.
ParameterColumns parameterColumns(const std::vector<Variation>& variations) {
    ParameterColumns columns;
    for (const RuleSet* rules : ruleSets())
        for (const Parameter& row : rules->parameters)
            if (row.has(Parameter::kTaxRate) && columns.first.isEmpty())
                columns.first += QString::fromLatin1(row.key);
    for (const Variation& variation : variations)
        if (const QString key = QString::fromLatin1(variation.parameter->key); !columns.first.contains(key))
            columns.last += key;
    return columns;
}

io::Csv headerOf(const City& city, const ParameterColumns& parameters) {
    QStringList header = parameters.first + QStringList(u"year"_s);
    for (const Column& column : figureColumns(city))
        for (const QString& suffix : {u"_p10"_s, u"_p50"_s, u"_p90"_s})
            header += QString::fromLatin1(column.key) + suffix;
    return io::Csv(header + parameters.last);
}

void addValues(io::Csv& table, const City& city, const QStringList& keys) {
    for (const QString& key : keys) {
        const Parameter* row = findParameter(city.rules(), key);
        if (row && !row->range.choices.empty())
            table.text(row->wordOf(parameterValue(city, key)));
        else
            table.number(row ? parameterValue(city, key) : std::nan(""));
    }
}

io::Csv rowsOf(City city, const Command& policy, const ParameterColumns& parameters,
               const Projection& projection) {
    perform(city, policy);
    io::Csv table;
    for (const Projection::Year& year : std::span(projection.years).subspan(1)) {
        addValues(table, city, parameters.first);
        table.number(std::floor(city.rules().yearAt(year.tick)));
        for (const Band& band : year.bands)
            for (const double figure : {band.p10, band.p50, band.p90})
                table.rounded(figure, kDecimals);
        addValues(table, city, parameters.last);
        table.endRow();
    }
    return table;
}

/// Plays one policy at a time, so that its rows are in the table before the next one starts.
void playPolicies(const City& city, const ParameterColumns& parameters, ForecastRequest request,
                  const QString& csv) {
    const std::vector<Command> policies = std::exchange(request.policies, {});
    const auto count = static_cast<int>(policies.size());
    catchInterruptions();
    TableOutput table(csv);
    std::mutex mutex;
    QDeadlineTimer nextReport(kProgressMilliseconds);
    for (int done = 0; done < count; ++done) {
        request.policies = {policies[done]};
        const auto report = [&](double share) {
            const std::scoped_lock lock(mutex);
            if (nextReport.hasExpired()) {
                tell(Tr::tr("Forecast: %1%").arg(static_cast<int>(100 * (done + share) / count)));
                nextReport.setRemainingTime(kProgressMilliseconds);
            }
        };
        const auto projections = forecast(city, request, {isInterrupted, report});
        if (projections.empty())
            throw Interrupted(done == 0
                                  ? Tr::tr("Interrupted before any row was ready. Nothing was written.")
                                  : Tr::tr("Interrupted. The table has %1 of the %2 combinations of values.")
                                        .arg(done)
                                        .arg(count));
        if (done == 0)
            table.add(headerOf(city, parameters));
        table.add(rowsOf(city, policies[done], parameters, projections.front()));
        table.commit();
    }
}

} // namespace

int runForecast(const QStringList& words) {
    Arguments arguments(u"forecast"_s,
                        Tr::tr("Plays a city with the seeds 1 to --runs on all cores, and writes the "
                               "10th, 50th and 90th percentile of each figure for each year."));
    arguments.argument(u"CITY"_s, Tr::tr("A .holm or .cty file."));
    arguments.option(u"years"_s, u"N"_s, Tr::tr("How far ahead to look (20)."));
    arguments.option(u"runs"_s, u"N"_s, Tr::tr("How many seeds to play (32)."));
    declareParameters(arguments, Values::List);
    arguments.option(u"threads"_s, u"N"_s, Tr::tr("Use at most so many threads. The figures are the same."));
    arguments.option(u"csv"_s, u"FILE"_s, Tr::tr("Write the table there, and not to standard output."));
    declareForce(arguments);
    arguments.parse(words);

    ForecastRequest request{.figures = figuresOf};
    request.years = static_cast<int>(
        arguments.number(u"years"_s, 1, ForecastRequest::kMostYears).value_or(request.years));
    request.runs =
        static_cast<int>(arguments.number(u"runs"_s, 1, ForecastRequest::kMostRuns).value_or(request.runs));
    request.threads = static_cast<int>(arguments.number(u"threads"_s, 1, kMostThreads).value_or(0));
    const QString csv = arguments.has(u"csv"_s) ? arguments.text(u"csv"_s) : u"-"_s;
    checkExport(arguments, csv, {arguments[0]});

    City city = readCity(arguments[0]).city;
    for (const ParameterValue& setting : settingsOf(arguments, city.rules(), Values::List))
        setParameter(city, setting.key, setting.value);
    const std::vector<Variation> variations = variationsOf(arguments, city.rules());
    request.policies = policiesOf(variations);
    if (const QString reason = request.whyRefused(); !reason.isEmpty())
        throw UsageError(reason);
    playPolicies(city, parameterColumns(variations), std::move(request), csv);
    return 0;
}

} // namespace holm::cli
