// What can only be seen in a fresh process: the first frame, and the memory that a city takes.

#include "bench/startup.h"
#include "bench/subjects.h"
#include "core/scenarios/catalogue.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/files/files.h"
#include "ui/welcome/welcome.h"

#include <QApplication>
#include <QProcess>
#include <QTest>

namespace holm::bench {
namespace {

void startWindow(State& state, bool opensLargest) {
    const QStringList arguments = QStringList{QString::fromLatin1(kWindowOption)} +
                                  (opensLargest ? QStringList{largestCityFile()} : QStringList{});
    for ([[maybe_unused]] const auto once : state) {
        QProcess process;
        state.counters["first_frame_ms"] = millisecondsOf([&] {
            process.start(QCoreApplication::applicationFilePath(), arguments);
            process.waitForReadyRead();
        });
        process.waitForFinished();
        const QByteArrayList words = process.readAll().simplified().split(' ');
        state.counters["open_ms"] = words.value(1).toDouble();
        state.counters["peak_MB"] = words.value(2).toDouble();
    }
}
BENCHMARK_CAPTURE(startWindow, welcome, false)->Iterations(1);
BENCHMARK_CAPTURE(startWindow, largest, true)->Iterations(1);

} // namespace

int reportStartUp(const QStringList& files) {
    test::isolateSettings();
    ui::MainWindow window(scenarios::sampleCity());
    ui::showWelcome(window);
    window.resize(1920, 1080);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    window.repaint();
    std::puts("shown");
    std::fflush(stdout);

    const double opening = millisecondsOf([&] {
        for (const QString& file : files)
            ui::openCityFile(window, file);
        window.repaint();
    });
    // One slice of ticks, so that a second copy of the city has been alive.
    window.document().step(4);
    QTest::qWait(1000);
    QFile status(u"/proc/self/status"_s);
    status.open(QIODevice::ReadOnly);
    const QByteArrayList words = status.readAll().simplified().split(' ');
    std::printf("%f %f\n", opening, words.value(words.indexOf("VmHWM:") + 1).toDouble() / 1000);
    return 0;
}

} // namespace holm::bench
