#include "tests/core/support/town_games.h"

#include "core/rules/town/keys.h"

namespace holm::test {

City afterKeys(City city, std::string_view keys) {
    for (const char key : keys)
        town::playKey(city, key);
    return city;
}

town::Population populationOf(const City& city) {
    return town::simulationOf(city).state.population;
}

} // namespace holm::test
