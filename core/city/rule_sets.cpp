#include "core/city/rule_sets.h"

#include "core/classic/rules.h"
#include "core/town/rules.h"

namespace holm {

std::unique_ptr<Rules> makeRules(QStringView key) {
    std::array<std::unique_ptr<Rules>, 2> all{std::make_unique<classic::ClassicRules>(),
                                              std::make_unique<town::TownRules>()};
    for (std::unique_ptr<Rules>& rules : all)
        if (rules->key() == key)
            return std::move(rules);
    return nullptr;
}

} // namespace holm
