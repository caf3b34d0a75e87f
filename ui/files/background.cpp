#include "ui/files/background.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/files/prompts.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace holm::ui {
namespace {

constexpr int kQuietMilliseconds = 300;

} // namespace

bool waitFor(JobBase& job, QWidget& window, const QString& label, Wait wait) {
    if (!job.isBusy())
        return true;
    QEventLoop loop;
    QObject::connect(&job, &JobBase::finished, &loop, &QEventLoop::quit);
    QTimer quiet;
    quiet.callOnTimeout(&loop, &QEventLoop::quit);
    quiet.start(kQuietMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    quiet.stop();
    if (!job.isBusy())
        return true;

    QProgressDialog dialog({}, wait == Wait::Cancellable ? Tr::tr("Cancel") : QString(), 0, 0, &window);
    dialog.setObjectName("fileProgress");
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    QObject::connect(&job, &JobBase::finished, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted)
        return true;
    if (wait == Wait::Cancellable)
        job.cancel();
    else
        job.wait();
    return wait == Wait::ToTheEnd;
}

bool runAndWait(QWidget& window, const QString& label, Wait wait, std::function<void()> work) {
    std::optional<QString> failure;
    Job<> job([] {}, [&](const QString& message) { failure = message; }, JobBase::Cancelled::IsAbandoned);
    job.start(std::move(work));
    const bool isDone = waitFor(job, window, label, wait);
    if (failure)
        throw Error(*failure);
    return isDone;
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
