#include "ui/charts/write_file.h"

#include "core/base/text.h"
#include "ui/files/background.h"
#include "ui/files/prompts.h"

#include <QThreadPool>

namespace holm::ui::charts {

bool writeInBackground(QWidget& window, std::function<void()> write) {
    QThreadPool worker;
    const QFuture<QString> work = startWork(worker, std::move(write));
    waitFor(work, window, Tr::tr("Saving…"), Wait::ToTheEnd);
    const QString failure = work.result();
    if (!failure.isEmpty())
        showFailure(window, failure);
    return failure.isEmpty();
}

} // namespace holm::ui::charts
