#include "ui/town/best_games.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace holm::ui {

void BestGames::whenKnown(QObject* context, const std::function<void(const Plans&)>& use) {
    if (!plans_.isValid())
        plans_ = QtConcurrent::run(&worker_, [] {
            const City city = town::newOriginalGame();
            return Plans{town::solve(city, town::Input::Keyboard), town::solve(city, town::Input::Mouse)};
        });
    auto* watcher = new QFutureWatcher<Plans>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, use] {
        use(watcher->result());
        watcher->deleteLater();
    });
    watcher->setFuture(plans_);
}

} // namespace holm::ui
