#pragma once

#include <functional>

namespace holm {

/// Lets long work say how far it is, and ask whether to stop. The work may call it from several threads.
/// The default one never cancels.
struct ProgressMonitor {
    std::function<bool()> shouldCancel;
    std::function<void(double share)> onProgress;

    bool isCancelled() const { return shouldCancel && shouldCancel(); }
    /// `share` is from 0 to 1.
    void report(double share) const {
        if (onProgress)
            onProgress(share);
    }
};

} // namespace holm
