#pragma once

// File work that the player waits for.

#include "ui/toolkit/job.h"

class QWidget;

namespace holm::ui {

enum class Wait : std::uint8_t { ToTheEnd, Cancellable };
/// Keeps the window painted until the job has delivered, with a progress dialog if that takes a while.
/// Returns false if the player cancelled it.
bool waitFor(JobBase& job, QWidget& window, const QString& label, Wait wait);

/// Runs `work` as a job and waits for it as waitFor() does. Throws Error if it fails.
/// Work that is cancelled is abandoned, so it must own all that it uses.
bool runAndWait(QWidget& window, const QString& label, Wait wait, std::function<void()> work);
/// Likewise, but if it fails, tells the player why and returns false.
bool workOnFile(QWidget& window, const QString& label, Wait wait, std::function<void()> work);

} // namespace holm::ui
