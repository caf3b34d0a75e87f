#include "core/base/text.h"
#include "core/rules/classic/simulation.h"
#include "core/study/forecast.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <atomic>

using namespace holm;
using namespace holm::test;

class ForecastFailureTest : public QObject {
    Q_OBJECT

private slots:
    void whatARunThrowsReachesTheCallerAsAnError() {
        const City city = classic::newCity(Map(MapSize{16, 16}));
        for (const int threads : {1, 4}) {
            const auto failureWith = [&](const auto& exception) {
                std::atomic<int> calls = 0;
                const auto figures = [&](const City& future) {
                    if (++calls == 50)
                        throw exception;
                    return measuresOf(future);
                };
                return failureOf([&] { forecast(city, {.figures = figures, .threads = threads}); });
            };
            VERIFY_CONTAINS(failureWith(std::bad_alloc()), u"not enough memory");
            VERIFY_CONTAINS(failureWith(std::length_error("too long")), u"too long");
            QCOMPARE(failureWith(Error(u"As it was said."_s)), u"As it was said."_s);
        }
    }
};

QTEST_GUILESS_MAIN(ForecastFailureTest)
#include "forecast_failure_test.moc"
