#pragma once

#include "core/model/city.h"

namespace holm::ui {

/// A city that nobody changes any more. It may be kept, and read on any thread.
using Snapshot = std::shared_ptr<const City>;

} // namespace holm::ui
