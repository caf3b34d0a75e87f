#include "ui/files/background.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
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

} // namespace holm::ui
