#include "core/base/text.h"
#include "core/io/cty/cty.h"
#include "core/io/cty/cty_body.h"
#include "core/io/cty/cty_tiles.h"
#include "core/model/parameters.h"
#include "core/rules/classic/simulation.h"

namespace holm::io::cty {
namespace {

using namespace classic;

/// Takes settings from a file, and notes each one that is junk.
struct Mender {
    QStringList& notes;

    std::int64_t take(const QString& what, std::int64_t value, std::int64_t least, std::int64_t most,
                      std::int64_t fallback) const {
        if (value >= least && value <= most)
            return value;
        notes += Tr::tr("%1: the file says %2, so Holm took %3.").arg(what).arg(value).arg(fallback);
        return fallback;
    }
};

/// A period that the game never recorded holds zeros, or whatever was in its memory.
bool wasRecorded(const Body& body, int period) {
    bool isBlank = true;
    for (int series = 0; series < kSeriesCount; ++series) {
        const int word = body.history[series][period];
        if (word < 0 || (series >= kCrime && word > kTopOfScale))
            return false;
        isBlank = isBlank && word == 0;
    }
    return !isBlank;
}

void appendRecord(History& history, const Body& body, int period, Tick tick) {
    const auto figure = [&](Series series) { return static_cast<double>(body.history[series][period]); };
    const double workers = figure(kResidents);
    const double jobs = figure(kCommerce) + figure(kIndustry);
    const double all = workers + jobs;
    constexpr int kPeople = kPeoplePerUnit * kResidentsPerJob;

    const std::span<double> record = history.append(tick, ruleSet().measures.size());
    const auto set = [&](QStringView key, double value) { record[measureIndex(ruleSet(), key)] = value; };
    set(kPopulationKey, kPeople * all);
    set(u"residents_people", kPeople * workers);
    set(u"commercial_jobs", kPeople * figure(kCommerce));
    set(u"industrial_jobs", kPeople * figure(kIndustry));
    if (all > 0) {
        set(u"residential_share", workers / all);
        set(u"commercial_share", figure(kCommerce) / all);
        set(u"industrial_share", figure(kIndustry) / all);
        set(u"job_balance", (jobs - workers) / all);
    }
    set(u"crime", figure(kCrime));
    set(u"pollution", figure(kPollution));
    if (figure(kCashFlow) > 0 && figure(kCashFlow) < kTopOfScale)
        set(u"cash_flow", (figure(kCashFlow) - kNoCashFlow) * kCashFlowStep);
}

/// The years, up to where the months begin. What lies before the city's first tick is junk.
History historyOf(const Body& body, Tick now) {
    const auto tickOf = [&](int length, int age) { return (now / length - age) * length; };
    History history;
    for (int age = kPeriods - 1; age >= 0; --age)
        if (const Tick tick = tickOf(kTicksPerYear, age);
            tick > 0 && tick < tickOf(kTicksPerMonth, kPeriods - 1) && wasRecorded(body, kPeriods + age))
            appendRecord(history, body, kPeriods + age, tick);
    for (int age = kPeriods - 1; age >= 0; --age)
        if (const Tick tick = tickOf(kTicksPerMonth, age); tick > 0 && wasRecorded(body, age))
            appendRecord(history, body, age, tick);
    return history;
}

void takeSettings(const Body& body, City& city, QStringList& notes) {
    const Mender mender{notes};
    State& state = simulationOf(city).state;

    const Tick time = body.pair(kTime);
    const Tick year = kFirstYear + (time < 0 ? time - kTicksPerYear + 1 : time) / kTicksPerYear;
    const bool isDated = mender.take(Tr::tr("Year"), year, kFirstYear, kLatestYear, kFirstYear) == year;
    city.tick = isDated ? time : 0;
    city.funds = mender.take(Tr::tr("Funds"), body.pair(kFunds), 0, kMostMoney, 0);
    for (const auto& [key, word] : {std::pair("tax", kTax), std::pair("difficulty", kDifficulty)}) {
        const Parameter& row = parameterOf(city.rules(), key);
        const auto value = mender.take(row.name.text(), body.settings[word], std::llround(row.range.least),
                                       std::llround(row.range.most), std::llround(row.range.byDefault));
        setParameter(city, key, static_cast<double>(value));
    }
    state.evaluation.score = static_cast<int>(mender.take(Tr::tr("Score"), body.settings[kScore], 1,
                                                          Evaluation::kBestScore, Evaluation::kFirstScore));
    for (int sector = 0; sector < kSectorCount; ++sector)
        state.demand.valves[sector] = std::clamp<int>(body.settings[kValves + sector],
                                                      -Demand::kLimits[sector], Demand::kLimits[sector]);

    // Junk cannot be told from intent in the shares.
    if (std::ranges::any_of(std::array{kPoliceShare, kFireShare, kTransportShare},
                            [&](Setting share) { return body.pair(share) != kFullFunding; }))
        notes += Tr::tr("All services start at full funding.");
}

} // namespace

LoadedCity importCity(const QByteArray& file) {
    const Body body = readBody(file);
    QStringList notes;
    City city = newCity(mapOfTiles(body.cells, notes));
    city.name = body.name.value_or(QString());
    takeSettings(body, city, notes);
    city.history = historyOf(body, city.tick);
    settleLayers(city);
    return {std::move(city), body.name ? Format::HeadedCty : Format::Cty, notes};
}

} // namespace holm::io::cty
