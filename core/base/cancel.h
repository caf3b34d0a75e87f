#pragma once

#include <functional>

namespace holm {

/// Asked now and then by long work, on its own thread. An empty one never says yes.
using IsCancelled = std::function<bool()>;

} // namespace holm
