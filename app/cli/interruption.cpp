#include "app/cli/interruption.h"

#include "app/cli/posix.h"

#include <QProcess>

#include <atomic>
#include <csignal>
#include <ctime>

#include <fcntl.h>

namespace holm::cli {
namespace {

/// `timeout` sends its signal twice in a row, and that must count as one.
constexpr std::time_t kGraceSeconds = 2;

std::atomic<int> caughtSignal = 0;
std::atomic<std::time_t> caughtTime = 0;
std::atomic<int> inputDescriptor = -1;
std::atomic<int> emptyDescriptor = -1;

void raiseUncaught(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void onInterruption(int signal) {
    if (caughtSignal.exchange(signal) == 0)
        caughtTime = std::time(nullptr);
    else if (std::time(nullptr) - caughtTime >= kGraceSeconds)
        raiseUncaught(signal);
    // Qt tries an interrupted read again, and then finds the end of the file.
    if (inputDescriptor >= 0)
        dup2(emptyDescriptor, inputDescriptor);
}

void catchSignal(int signal) {
    // What `nohup` or a shell's & has turned off stays off.
    if (std::signal(signal, SIG_IGN) != SIG_IGN)
        std::signal(signal, onInterruption);
}

} // namespace

void catchInterruptions() {
    catchSignal(SIGINT);
    catchSignal(SIGTERM);
#ifdef Q_OS_UNIX
    catchSignal(SIGHUP);
#endif
}

bool isInterrupted() {
    return caughtSignal != 0;
}

void endAsInterrupted() {
    raiseUncaught(caughtSignal);
    // A container's first process does not die of a signal. This is the status that a shell would show.
    constexpr int kSignalled = 128;
    std::_Exit(kSignalled + caughtSignal);
}

void surviveFailedWrites() {
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

InterruptibleInput::InterruptibleInput(int descriptor) {
    emptyDescriptor = open(qPrintable(QProcess::nullDevice()), O_RDONLY);
    inputDescriptor = descriptor;
    if (isInterrupted())
        dup2(emptyDescriptor, descriptor);
}

InterruptibleInput::~InterruptibleInput() {
    inputDescriptor = -1;
    close(emptyDescriptor);
}

} // namespace holm::cli
