#include "ui/files/background.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/files/prompts.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

namespace holm::ui {
namespace {

constexpr int kQuietMilliseconds = 300;

} // namespace

QFuture<QString> startWork(QThreadPool& pool, std::function<void()> work) {
    return QtConcurrent::run(&pool, [work = std::move(work)] {
        try {
            work();
        } catch (const Error& error) {
            return error.message();
        } catch (const std::bad_alloc&) {
            return Tr::tr("There is not enough memory.");
        }
        return QString();
    });
}

bool waitFor(const QFuture<QString>& work, QWidget& window, const QString& label, Wait wait) {
    QEventLoop loop;
    QFutureWatcher<QString> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(work);
    QTimer quiet;
    quiet.callOnTimeout(&loop, &QEventLoop::quit);
    quiet.start(kQuietMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    quiet.stop();
    if (work.isFinished())
        return true;

    QProgressDialog dialog({}, wait == Wait::Cancellable ? Tr::tr("Cancel") : QString(), 0, 0, &window);
    dialog.setObjectName("fileProgress");
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    const bool isDone = dialog.exec() == QDialog::Accepted;
    return isDone || wait == Wait::ToTheEnd;
}

bool runAndWait(QWidget& window, const QString& label, Wait wait, std::function<void()> work) {
    // Not the global pool: Qt paints with that one. After a cancel it stays until the window goes.
    auto* worker = new QThreadPool(&window);
    const QFuture<QString> outcome = startWork(*worker, std::move(work));
    if (!waitFor(outcome, window, label, wait))
        return false;
    worker->deleteLater();
    if (const QString failure = outcome.result(); !failure.isEmpty())
        throw Error(failure);
    return true;
}

bool workOnFile(QWidget& window, const QString& label, Wait wait, std::function<void()> work) {
    try {
        return runAndWait(window, label, wait, std::move(work));
    } catch (const Error& error) {
        showFailure(window, error.message());
        return false;
    }
}

} // namespace holm::ui
