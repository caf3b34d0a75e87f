#pragma once

#include "core/city/rules.h"

namespace holm {

/// Fresh rules whose Rules::key() is `key`, or null if there are none.
std::unique_ptr<Rules> makeRules(QStringView key);

} // namespace holm
