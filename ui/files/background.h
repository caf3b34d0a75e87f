#pragma once

// File work off the window's thread.

#include <QFuture>
#include <QString>

#include <functional>

class QThreadPool;
class QWidget;

namespace holm::ui {

/// The result is the message of the Error that `work` threw, or empty.
QFuture<QString> startWork(QThreadPool& pool, std::function<void()> work);

enum class Wait : std::uint8_t { ToTheEnd, Cancellable };
/// Keeps the window painted until the work is done, with a progress dialog if that takes a while.
/// Returns false if the player cancelled; the work then runs on unheeded.
bool waitFor(const QFuture<QString>& work, QWidget& window, const QString& label, Wait wait);

} // namespace holm::ui
