#include "tests/ui/support/cities.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/model/parameters.h"
#include "core/rules/classic/simulation.h"
#include "core/script/script.h"
#include "tests/support/paths.h"

namespace holm::test {

City firstTown(int years) {
    City city = classic::newCity(Map(MapSize{120, 100}));
    setParameter(city, kRandomDisasters, false);
    runScript(city, io::readFile(sourceFile(u"tests/data/first-town.txt"_s), 1 << 16));
    city.advance(Tick{years} * classic::kTicksPerYear);
    return city;
}

} // namespace holm::test
