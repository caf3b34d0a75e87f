#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/study/events.h"
#include "tests/core/support/classic_cities.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

std::vector<Event> eventsIn(City& city, int years, TickEvent kind) {
    std::vector<Event> found;
    for (int tick = 0; tick < years * classic::kTicksPerYear; ++tick)
        for (const Event& event : playTick(city))
            if (event.kind == kind)
                found.push_back(event);
    return found;
}

} // namespace

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void eachDisasterIsReportedWithItsPlaceAndTheFutureIsTheSame() {
        City city = firstTown();
        setParameter(city, "difficulty", static_cast<double>(classic::Difficulty::Hard));
        setParameter(city, kRandomDisasters, true);
        City unwatched = city;
        const std::vector<Event> disasters = eventsIn(city, 30, TickEvent::Disaster);
        unwatched.advance(city.tick - unwatched.tick);
        QCOMPARE(stateHash(city), stateHash(unwatched));
        QVERIFY(disasters.size() > 3);
        QCOMPARE(std::ssize(disasters),
                 std::ranges::count(city.history.markers(), Marker::Kind::Disaster, &Marker::kind));
        for (const Event& disaster : disasters)
            QVERIFY(city.map.contains(disaster.place.value_or(CellPos{-1, -1})));
    }

    void aCollapseIsReportedOnce() {
        City city = classicCity(u"cities/kobe.cty"_s);
        setParameter(city, kRandomDisasters, false);
        setParameter(city, "tax", 7);
        city.funds = 1'000'000;
        QVERIFY(eventsIn(city, 30, TickEvent::Collapse).empty());
        const double people = city.simulation().population();
        setParameter(city, "tax", 20);
        const std::vector<Event> collapses = eventsIn(city, 30, TickEvent::Collapse);
        QCOMPARE(collapses.size(), 1U);
        QVERIFY(collapses.front().peak >= people);
    }
};

QTEST_GUILESS_MAIN(EventsTest)
#include "events_test.moc"
