#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/stroke.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "core/script/edit_lines.h"
#include "core/study/forecast.h"
#include "core/study/series.h"
#include "core/study/timeline.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"

#include <QTest>

#include <atomic>

using namespace holm;
using namespace holm::test;

namespace {

/// All that a rewind must bring back.
QString digestOf(const City& city) {
    return u"%1 %2 %3 %4"_s.arg(stateHash(city))
        .arg(city.tick)
        .arg(city.history.size())
        .arg(city.history.markers().size());
}

/// Plays as Document does, and notes what the city was as it entered each month.
struct Player {
    explicit Player(const City& start, std::size_t mostBytes = Timeline::kDefaultBytes)
        : timeline(std::make_shared<const City>(start), mostBytes), months{digestOf(start)} {}

    /// The timeline sees only the end.
    void play(Tick ticks) {
        City city = *timeline.viewed();
        if (!city.canAdvance())
            return;
        forgetFuture();
        for (; ticks > 0 && city.canAdvance(); --ticks) {
            city.advance();
            if (city.tick % city.rules().ticksPerRecord == 0)
                months += digestOf(city);
        }
        timeline.played(std::make_shared<const City>(std::move(city)));
    }

    void run(const Command& command) {
        City city = *timeline.viewed();
        if (!failureOf([&] { perform(city, command); }).isEmpty())
            return;
        forgetFuture();
        timeline.commanded(command, std::make_shared<const City>(std::move(city)));
        ++commands;
        if (timeline.presentMonth() == 0)
            months = {digestOf(*timeline.present())};
    }

    /// Gives a command, lets `more` happen, and undoes it all.
    void slip(const std::function<void()>& more) {
        const Timeline::Snapshot before = timeline.present();
        const Timeline::Month month = timeline.presentMonth();
        const Tick ticks = timeline.ticksUntil(month);
        const std::size_t given = commands;
        const QStringList known = months;
        run(Command("funds") << 12'345);
        more();
        timeline.undone(before, timeline.ticksUntil(timeline.presentMonth()) - ticks, commands - given);
        commands = given;
        months = known;
        QCOMPARE(timeline.presentMonth(), month);
    }

    void rewind(Timeline::Month month) { timeline.view(month, timeline.replayTo(month).play()); }

    void forgetFuture() {
        if (timeline.isInPast())
            months.resize(timeline.viewedMonth() + 1);
    }

    /// Every past month is as it was, with the right date.
    bool remembers() const {
        for (auto month = timeline.firstMonth(); month < timeline.presentMonth(); ++month) {
            const auto city = timeline.replayTo(month).play();
            if (digestOf(*city) != months.value(month) || timeline.dateOf(month) != city->tick)
                return false;
        }
        return true;
    }

    Timeline timeline;
    QStringList months;
    std::size_t commands = 0;
};

Command randomBuild(const City& city, Random& random) {
    const CellPos from{random.below(city.map.width()), random.below(city.map.height())};
    return commandOf({&anyTool(city, random), from, from});
}

Command randomCommand(const City& city, Random& random) {
    switch (random.below(12)) {
    case 0: return Command("year") << (random.between(1900, 1990));
    case 1: return commands::setParameter(parameterOf(classic::ruleSet(), "tax"), random.below(21));
    case 2: return disasterCommand(static_cast<classic::Disaster>(random.below(5)));
    case 3: return Command("funds") << 50'000;
    case 4: return Command("seed") << (random.next());
    default: return randomBuild(city, random);
    }
}

/// To the bit, and also where the figures are unknown.
bool isSame(const Band& a, const Band& b) {
    using Bits = std::array<std::uint64_t, 3>;
    return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

const Band& lastBand(const Projection& projection, const Measure* measure) {
    return projection.years.back().bands[classicIndex(measure->key)];
}

City withMonths(std::size_t count, const std::function<double(std::size_t)>& population) {
    City city = classic::newCity(Map(MapSize{16, 16}));
    city.history = {};
    for (std::size_t month = 0; month < count; ++month) {
        city.tick = static_cast<Tick>(month) * classic::kTicksPerMonth;
        city.history.append(city.tick, city.rules().measures.size())[classicIndex(kPopulationKey)] =
            population(month);
    }
    return city;
}

} // namespace

class FuturesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMonthComesBackExactly_data() {
        QTest::addColumn<bool>("isTown");
        QTest::addColumn<int>("kibibytes");
        QTest::newRow("classic") << false << 262'144;
        QTest::newRow("thinned") << false << 2000;
        QTest::newRow("town") << true << 262'144;
    }

    void everyMonthComesBackExactly() {
        QFETCH(bool, isTown);
        QFETCH(int, kibibytes);
        City start = isTown ? town::newOriginalGame() : firstTown();
        start.advance(3);
        Random random = Random::seeded(kibibytes);
        Player player(start, std::size_t{1024} * kibibytes);
        for (int turn = 0; turn < 60; ++turn) {
            if (turn % 15 == 14)
                player.rewind(player.timeline.presentMonth() - random.between(1, 20));
            while (random.oneIn(2))
                player.run(randomCommand(*player.timeline.viewed(), random));
            player.play(random.between(1, isTown ? 12 : 40));
            while (random.oneIn(2)) {
                player.slip([&] {
                    while (!random.oneIn(4)) {
                        player.play(random.below(30));
                        player.run(randomCommand(*player.timeline.viewed(), random));
                    }
                });
            }
            QVERIFY(player.timeline.bytes() <= std::size_t{1024} * kibibytes);
        }
        QCOMPARE(player.timeline.firstMonth(), 0);
        QVERIFY(player.timeline.presentMonth() > 200);
        QCOMPARE(player.timeline.branches().size(), 4U);
        QVERIFY(player.remembers());
    }

    void theFirstMonthHasWhatWasSetBeforeTimeRan() {
        City start = firstTown();
        setParameter(start, kRandomDisasters, true);
        Player player(start);
        Timeline& timeline = player.timeline;
        player.run(commands::setParameter(parameterOf(classic::ruleSet(), kRandomDisasters), false));
        player.run(Command("year") << 1950);
        player.slip([&] { player.play(60); });
        const QString ready = digestOf(*timeline.present());
        player.play(100);
        player.rewind(0);
        QCOMPARE(digestOf(*timeline.viewed()), ready);

        // Each future has its own start.
        player.run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 15));
        player.play(100);
        QCOMPARE(parameterValue(*timeline.replayTo(0).play(), "tax"), 15);
        QVERIFY(player.remembers());
        timeline.switchTo(1);
        QCOMPARE(digestOf(*timeline.replayTo(0).play()), ready);
    }

    void aForkThatWasUndoneLeavesNoBranch() {
        for (const Timeline::Month month : {0, 5}) {
            Player player(firstTown());
            Timeline& timeline = player.timeline;
            player.play(60);
            const QStringList months = player.months;
            player.rewind(month);
            const Timeline::Snapshot past = timeline.viewed();
            player.run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 15));
            timeline.undone(past, 0, 1);
            QCOMPARE(timeline.presentMonth(), month);
            timeline.switchTo(1);
            player.months = months;
            QVERIFY(timeline.branches().empty() && timeline.forks().empty() && player.remembers());
        }
    }

    void aNewMapAndEditModeAreReplayed() {
        Player player(firstTown());
        player.play(30);
        for (const Command& command :
             {commands::setMode(Mode::Edit), commands::replaceMap(Map(MapSize{20, 90})),
              Command("year") << 2500, commands::setMode(Mode::Play)})
            player.run(command);
        player.play(30);
        QVERIFY(player.remembers());
        QCOMPARE(player.timeline.replayTo(7).play()->map.width(), 120);
        QCOMPARE(player.timeline.replayTo(8).play()->map.width(), 20);

        // A time-lapse goes on from the month before.
        for (Timeline::Month month = 0; month <= player.timeline.presentMonth(); ++month) {
            player.rewind(month);
            QCOMPARE(digestOf(*player.timeline.viewed()), player.months[month]);
        }
        QVERIFY(!player.timeline.isInPast() && player.timeline.branches().empty());
    }

    void branchesCanBeLeftAndReturnedTo() {
        Player player(firstTown());
        Timeline& timeline = player.timeline;
        for (int year = 0; year < 6; ++year)
            player.play(48);
        const QStringList firstMonths = player.months;
        player.rewind(30);
        player.run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 15));
        player.play(100);
        const QString second = digestOf(*timeline.present());
        QCOMPARE(timeline.forks(), std::vector<Timeline::Month>{30});
        QCOMPARE(timeline.branches().front().name, u"Branch 1"_s);

        timeline.rename(1, u"Low tax"_s);
        timeline.switchTo(1);
        player.months = firstMonths;
        QCOMPARE(digestOf(*timeline.present()), firstMonths.last());
        QCOMPARE(digestOf(*timeline.branch(2)->city()), second);
        QVERIFY(player.remembers());

        const std::size_t bytes = timeline.bytes();
        timeline.drop(2);
        QVERIFY(timeline.bytes() < bytes && timeline.forks().empty() && player.remembers());
        player.rewind(0);
        player.play(4);
        QCOMPARE(timeline.branches().front().name, u"Low tax"_s);
    }

    void aLogPastTheLimitLosesItsOldestPart() {
        constexpr std::size_t kLimit = 4 << 20;
        Player player(firstTown(), kLimit);
        for (int year = 0; year < 12; ++year) {
            player.run(Command("funds") << QString(kLimit / 20, u' ') << 1000 + year);
            player.play(48);
            QVERIFY(player.timeline.bytes() <= kLimit);
        }
        QVERIFY(player.timeline.firstMonth() > 0);
        QVERIFY(player.timeline.presentMonth() - player.timeline.firstMonth() >= 36);
        QVERIFY(player.remembers());
        QVERIFY(!player.timeline.replayTo(143).play({[] { return true; }}));
    }

    void aVeryLongHistoryComesBackToo() {
        Player player(withMonths(History::kMostRecords / 3, [](std::size_t) { return 1; }));
        player.play(100);
        player.play(100);
        player.run(Command("year") << 9500);
        player.play(100);
        player.rewind(60);
        player.play(100);
        player.play(100);
        const auto past = player.timeline.replayTo(25).play();
        QCOMPARE(past->history[0].tick, 0);
        QCOMPARE(past->history.back().tick, past->tick);
        QVERIFY(player.remembers());
    }

    void aForecastDoesNotDependOnTheThreads() {
        const City city = firstTown();
        ForecastRequest request{
            .years = 8,
            .runs = 11,
            .policies = {{commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 5)},
                         {commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 18)}},
            .threads = 1};
        const std::vector<Projection> alone = forecast(city, request);
        for (const int threads : {2, 7}) {
            request.threads = threads;
            const std::vector<Projection> together = forecast(city, request);
            for (const int policy : {0, 1})
                for (int year = 0; year <= request.years; ++year)
                    QVERIFY(std::ranges::equal(alone[policy].years[year].bands,
                                               together[policy].years[year].bands, isSame));
        }

        // Of 11 runs, the percentiles are the second, the sixth and the tenth.
        std::vector<double> populations;
        for (int seed = 1; seed <= request.runs; ++seed) {
            City run = city;
            perform(run, Command("seed") << seed);
            perform(run, commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 5));
            run.advance(8 * 48);
            populations.push_back(run.simulation().population());
        }
        std::ranges::sort(populations);
        const Band& band = lastBand(alone[0], classicMeasure(kPopulationKey));
        QVERIFY(isSame(band, {populations[1], populations[5], populations[9]}));
        QVERIFY(band.p10 < band.p90 && lastBand(alone[1], classicMeasure(kPopulationKey)).p50 < band.p10);
    }

    void aForecastStopsWhenItMust() {
        std::atomic<int> calls = 0;
        QVERIFY(forecast(firstTown(), {.years = 1000, .runs = 1000}, {[&] { return ++calls >= 5; }}).empty());
        QVERIFY(calls < 1000);
        VERIFY_CONTAINS(failureOf([] { forecast(firstTown(), {.years = 10'000, .runs = 101}); }), u"in all");

        City town = town::newOriginalGame();
        town.advance(975);
        const Projection projection = forecast(town, {}).front();
        town.advance(1000);
        QCOMPARE(projection.years.size(), 4U);
        QCOMPARE(projection.years.back().tick, town.tick);
        VERIFY_CONTAINS(failureOf([&] { forecast(town, {}); }), u"is over");
    }

    void thinningKeepsPeaksAndInventsNothing() {
        const auto population = [](std::size_t month) {
            return month == 7777 ? 1e6 : month % 1000 == 5 ? std::nan("") : static_cast<double>(month % 97);
        };
        for (const std::size_t count :
             {std::size_t{1}, std::size_t{150}, std::size_t{12'000}, History::kMostRecords}) {
            const City city = withMonths(count, population);
            const Series series(city, Alignment::SinceStart);
            const QList<QPointF> points = series.points(classicIndex(kPopulationKey), series.period(), 300);
            QVERIFY(points.size() <= 2 * 300 + 4);
            QVERIFY(std::ranges::is_sorted(points, {}, &QPointF::x));
            QCOMPARE(points.front().x(), 0.0);
            QCOMPARE(points.back().x(), series.period().to);
            for (const QPointF& point : points)
                QCOMPARE(point.y(), population(std::llround(point.x() * 12)));
            if (count == 150)
                QCOMPARE(points.size(), 149);
            if (count == 12'000)
                QCOMPARE(std::ranges::max(points, {}, &QPointF::y).y(), 1e6);
            QVERIFY(!series.recordNear(-1) && !series.recordNear(series.period().to + 1));
        }
    }
};

QTEST_GUILESS_MAIN(FuturesTest)
#include "futures_test.moc"
