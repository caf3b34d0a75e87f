// `holm-cli run` beside another engine. HOLM_PEER is a command that, given a .cty file and a number
// of years, plays that city at 7% tax with ample funds and no disasters.

#include "bench/subjects.h"
#include "tests/support/paths.h"

#include <QProcess>

namespace holm::bench {
namespace {

constexpr int kYears = 100;
constexpr int kTries = 5;
constexpr std::array kCities{"haight",   "kobe",     "kowloon", "kyoto", "yokohama",
                             "joffburg", "happisle", "radial",  "freds", "senri"};

struct Timing {
    /// The whole process, and the same for no years at all.
    double whole = std::numeric_limits<double>::max();
    double start = whole;

    double playing() const { return whole - start; }

    void retry(const QStringList& command) {
        const auto run = [&](int years) {
            QProcess process;
            const double time = millisecondsOf([&] {
                process.start(command[0], command.mid(1) << QString::number(years));
                process.waitForFinished(-1);
            });
            if (process.error() != QProcess::UnknownError || process.exitCode() != 0)
                qFatal("%s failed", qPrintable(command.join(u' ')));
            return time;
        };
        whole = std::min(whole, run(kYears));
        start = std::min(start, run(0));
    }
};

void besidePeer(State& state) {
    const QStringList peerCommand = QProcess::splitCommand(qEnvironmentVariable("HOLM_PEER"));
    for ([[maybe_unused]] const auto once : state) {
        double logSum = 0;
        double wholeLogSum = 0;
        for (const char* city : kCities) {
            const QString file = test::classicDataFile(u"cities/%1.cty"_s.arg(QLatin1StringView(city)));
            Timing holm;
            Timing peer;
            for (int attempt = 0; attempt < kTries; ++attempt) {
                holm.retry({test::program(u"holm-cli"_s), u"run"_s, file, u"--tax=7"_s,
                            u"--funds=1000000000"_s, u"--no-disasters"_s, u"--years"_s});
                if (!peerCommand.isEmpty())
                    peer.retry(peerCommand + QStringList{file});
            }
            std::printf("%-9s Holm %6.0f years/s, start-up %.1f ms", city, 1000 * kYears / holm.playing(),
                        holm.start);
            if (!peerCommand.isEmpty()) {
                std::printf("; peer %4.0f years/s; ratio %.1f, with start-up %.1f",
                            1000 * kYears / peer.playing(), peer.playing() / holm.playing(),
                            peer.whole / holm.whole);
                logSum += std::log(peer.playing() / holm.playing());
                wholeLogSum += std::log(peer.whole / holm.whole);
            }
            std::printf("\n");
        }
        if (!peerCommand.isEmpty()) {
            state.counters["ratio"] = std::exp(logSum / kCities.size());
            state.counters["ratio_with_start_up"] = std::exp(wholeLogSum / kCities.size());
        }
    }
}
BENCHMARK(besidePeer)->Iterations(1);

} // namespace
} // namespace holm::bench
