#include "ui/town/best_games.h"

namespace holm::ui {

BestGames::BestGames(const JobBase::FailureHandler& failed)
    : search_(
          [this](const Plans& plans) {
              plans_ = plans;
              for (const auto& [context, use] : std::exchange(waiting_, {}))
                  if (context)
                      whenKnown(context, use);
          },
          [this, failed](const QString& message) {
              waiting_.clear();
              failed(message);
          }) {}

void BestGames::whenKnown(QObject* context, const std::function<void(const Plans&)>& use) {
    if (plans_) {
        QMetaObject::invokeMethod(
            context, [use, plans = *plans_] { use(plans); }, Qt::QueuedConnection);
        return;
    }
    waiting_.emplace_back(context, use);
    if (!search_.isBusy())
        search_.start([](const ProgressMonitor& monitor) {
            const City city = town::newOriginalGame();
            return Plans{town::solve(city, town::Input::Keyboard, monitor),
                         town::solve(city, town::Input::Mouse, monitor)};
        });
}

} // namespace holm::ui
