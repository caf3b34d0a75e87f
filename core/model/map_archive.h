#pragma once

#include "core/map/map.h"
#include "core/model/archive.h"
#include "core/model/rule_set.h"

namespace holm {

/// Covers are saved by their keys in these rules. A reader throws Error unless the map is sound.
void archiveMap(Archive& archive, Map& map, const RuleSet& rules);

} // namespace holm
