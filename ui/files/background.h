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

/// Starts `work` on a thread of its own, waits for it as waitFor() does, and throws what it threw.
/// Work that can be cancelled must own all that it uses.
bool runAndWait(QWidget& window, const QString& label, Wait wait, std::function<void()> work);
/// Likewise, but if it fails, tells the player why and returns false.
bool workOnFile(QWidget& window, const QString& label, Wait wait, std::function<void()> work);

} // namespace holm::ui
