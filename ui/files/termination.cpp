#include "ui/document/document_file.h"
#include "ui/files/files.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace holm::ui {
namespace {

/// After a signal, a program that hangs still ends within this time.
constexpr unsigned kSecondsToEnd = 60;

/// A signal handler can safely do little more than write to a pipe, which the event loop reads.
std::array<int, 2> signalPipe;
QList<DocumentFile*> openFiles;

void forwardSignal(int number) {
    alarm(kSecondsToEnd);
    std::ignore = write(signalPipe[1], &number, sizeof number);
}

void endBySignal() {
    int number = SIGTERM;
    std::ignore = read(signalPipe[0], &number, sizeof number);
    for (DocumentFile* file : std::as_const(openFiles))
        file->writeRecoveryCopy();
    // Not a clean exit, which would delete the copies.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

void writeRecoveryCopyOnSignal(DocumentFile& file) {
    openFiles += &file;
    QObject::connect(&file, &QObject::destroyed, [gone = &file] { openFiles.removeOne(gone); });
}

void keepWorkOnSignals() {
    if (pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    QObject::connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, qApp),
                     &QSocketNotifier::activated, qApp, endBySignal);
    // A signal that is ignored, as under nohup, stays so.
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        if (std::signal(number, forwardSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace holm::ui
