#include "app/cli/call.h"
#include "app/cli/interruption.h"
#include "app/cli/output_checks.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "app/cli/table_output.h"
#include "core/io/csv.h"
#include "core/study/forecast.h"
#include "core/study/levers.h"

#include <QDeadlineTimer>

#include <mutex>

namespace holm::cli {
namespace {

constexpr int kMostThreads = 1024;
constexpr std::size_t kMostPolicies = 1000;
constexpr int kProgressMilliseconds = 2000;
/// Percentiles lie between runs, so they have fractions.
constexpr int kDecimals = 4;

/// A lever, and the values that are to be tried.
struct Trial {
    Lever lever;
    std::vector<int> percents;
};

std::vector<int> percentsOf(const Call& call, const Lever& lever) {
    std::vector<int> percents;
    for (const QString& word : call.text(lever.key).split(u',')) {
        bool isNumber = false;
        const int percent = word.toInt(&isNumber);
        if (!isNumber || percent < 0 || percent > lever.most)
            throw UsageError(
                Tr::tr("--%1 takes whole numbers from 0 to %2 with commas between them, not “%3”.")
                    .arg(lever.key, QString::number(lever.most), call.text(lever.key)));
        if (std::ranges::count(percents, percent) == 0)
            percents.push_back(percent);
    }
    return percents;
}

/// Every way of picking one value from each trial.
std::vector<std::vector<int>> combinationsOf(const std::vector<Trial>& trials) {
    std::vector<std::vector<int>> all{{}};
    for (const Trial& trial : trials) {
        if (all.size() * trial.percents.size() > kMostPolicies)
            throw UsageError(Tr::tr("That is more than %1 combinations of values.").arg(kMostPolicies));
        for (const std::vector<int>& stem : std::exchange(all, {}))
            for (const int percent : trial.percents)
                all.emplace_back(stem).push_back(percent);
    }
    return all;
}

/// Those of `holm-cli run`, without the year.
std::vector<Column> figureColumns(const City& city) {
    std::vector<Column> columns = city.simulation().columns(city);
    columns.erase(columns.begin());
    return columns;
}

std::vector<double> figuresOf(const City& city) {
    std::vector<double> figures;
    for (const Column& column : figureColumns(city))
        figures.push_back(column.value);
    return figures;
}

/// The tax has the first column, and the other levers the last ones.
std::size_t firstFundingOf(const std::vector<Trial>& trials) {
    return !trials.empty() && trials.front().lever.key == u"tax" ? 1 : 0;
}

io::Csv headerOf(const City& city, const std::vector<Trial>& trials) {
    QStringList header{u"tax"_s, u"year"_s};
    for (const Column& column : figureColumns(city))
        for (const QString& suffix : {u"_p10"_s, u"_p50"_s, u"_p90"_s})
            header += QString::fromLatin1(column.key) + suffix;
    for (std::size_t trial = firstFundingOf(trials); trial < trials.size(); ++trial)
        header += trials[trial].lever.key + u"_funding"_s;
    return io::Csv(header);
}

io::Csv rowsOf(const City& city, const std::vector<Trial>& trials, const std::vector<int>& percents,
               const Projection& projection) {
    const std::size_t firstFunding = firstFundingOf(trials);
    const double ownTax = hasLevers(city) ? allLevers().front().read(city) : std::nan("");
    io::Csv table;
    for (const Projection::Year& year : std::span(projection.years).subspan(1)) {
        table.number(firstFunding > 0 ? percents.front() : ownTax)
            .number(std::floor(city.rules().yearAt(year.tick)));
        for (const Band& band : year.bands)
            for (const double figure : {band.p10, band.p50, band.p90})
                table.rounded(figure, kDecimals);
        for (const int percent : std::span(percents).subspan(firstFunding))
            table.number(percent);
        table.endRow();
    }
    return table;
}

/// Plays one policy at a time, so that its rows are in the table before the next one starts.
void playTrials(const City& city, const std::vector<Trial>& trials, ForecastRequest request,
                const QString& csv) {
    const std::vector<std::vector<int>> combinations = combinationsOf(trials);
    const std::vector<Policy> policies = std::exchange(request.policies, {});
    const auto count = static_cast<int>(policies.size());
    catchInterruptions();
    TableOutput table(csv);
    std::mutex mutex;
    QDeadlineTimer nextReport(kProgressMilliseconds);
    for (int done = 0; done < count; ++done) {
        request.policies = {policies[done]};
        const auto projections = forecast(city, request, [&](double share) {
            const std::scoped_lock lock(mutex);
            if (nextReport.hasExpired()) {
                tell(Tr::tr("Forecast: %1%").arg(static_cast<int>(100 * (done + share) / count)));
                nextReport.setRemainingTime(kProgressMilliseconds);
            }
            return !isInterrupted();
        });
        if (projections.empty())
            throw Interrupted(done == 0
                                  ? Tr::tr("Interrupted before any row was ready. Nothing was written.")
                                  : Tr::tr("Interrupted. The table has %1 of the %2 combinations of values.")
                                        .arg(done)
                                        .arg(count));
        if (done == 0)
            table.add(headerOf(city, trials));
        table.add(rowsOf(city, trials, combinations[done], projections.front()));
        table.commit();
    }
}

} // namespace

int runForecast(const QStringList& arguments) {
    Call call(u"forecast"_s, Tr::tr("Plays a city with the seeds 1 to --runs on all cores, and writes the "
                                    "10th, 50th and 90th percentile of each figure for each year."));
    call.argument(u"CITY"_s, Tr::tr("A .holm or .cty file."));
    call.option(u"years"_s, u"N"_s, Tr::tr("How far ahead to look (20)."));
    call.option(u"runs"_s, u"N"_s, Tr::tr("How many seeds to play (32)."));
    for (const Lever& lever : allLevers())
        call.option(lever.key, u"N,N,..."_s,
                    Tr::tr("%1: the percentages to try, from 0 to %2.").arg(lever.name).arg(lever.most));
    call.flag(u"no-disasters"_s, Tr::tr("Turn random disasters off."));
    call.option(u"threads"_s, u"N"_s, Tr::tr("Use at most so many threads. The figures are the same."));
    call.option(u"csv"_s, u"FILE"_s, Tr::tr("Write the table there, and not to standard output."));
    declareForce(call);
    call.parse(arguments);

    ForecastRequest request{.policies = {}, .figures = figuresOf};
    request.years =
        static_cast<int>(call.number(u"years"_s, 1, ForecastRequest::kMostYears).value_or(request.years));
    request.runs =
        static_cast<int>(call.number(u"runs"_s, 1, ForecastRequest::kMostRuns).value_or(request.runs));
    request.threads = static_cast<int>(call.number(u"threads"_s, 1, kMostThreads).value_or(0));
    std::vector<Trial> trials;
    for (const Lever& lever : allLevers())
        if (call.has(lever.key))
            trials.push_back({lever, percentsOf(call, lever)});
    for (const std::vector<int>& percents : combinationsOf(trials)) {
        Policy& policy = request.policies.emplace_back();
        for (std::size_t trial = 0; trial < trials.size(); ++trial)
            policy.push_back(trials[trial].lever.set(percents[trial]));
        if (call.has(u"no-disasters"_s))
            policy.push_back(setRandomDisasters(false));
    }
    if (const QString reason = request.whyRefused(); !reason.isEmpty())
        throw UsageError(reason);
    const QString csv = call.has(u"csv"_s) ? call.text(u"csv"_s) : u"-"_s;
    checkExport(call, csv, {call[0]});

    playTrials(readCity(call[0]).city, trials, std::move(request), csv);
    return 0;
}

} // namespace holm::cli
