#include "tests/core/support/classic_cities.h"

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/model/parameters.h"
#include "core/script/script.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace holm::test {
namespace {

City calmed(City city, int seed) {
    city.funds = 1'000'000;
    city.random = Random::seeded(seed);
    setParameter(city, "tax", 7);
    setParameter(city, kRandomDisasters, false);
    return city;
}

} // namespace

City flatCity(const QByteArray& script, MapSize size, int seed) {
    City city = calmed(classic::newCity(Map(size)), seed);
    runScript(city, script);
    city.settle();
    return city;
}

City firstTown(int seed) {
    return flatCity(contentsOf(sourceFile(u"tests/data/first-town.txt"_s)), {120, 100}, seed);
}

City classicCity(const QString& file, int seed) {
    return calmed(io::loadCity(classicDataFile(file)).city, seed);
}

void setLevel(City& city, CellPos anchor, int level) {
    city.write({{anchor, city.map[anchor], city.map[anchor].grownTo(level, 0)}});
}

void setCover(City& city, CellPos pos, Cover cover) {
    city.write({{pos, city.map[pos], {Ground::Grass, cover}}});
    city.settle();
}

const classic::Building& buildingAt(const City& city, CellPos anchor) {
    const classic::Buildings& buildings = classic::simulationOf(city).index.buildings;
    const int slot = buildings.slotFrom(anchor);
    if (slot == buildings.size() || buildings[slot].anchor() != anchor)
        qFatal("No building is anchored at %d, %d", anchor.x, anchor.y);
    return buildings[slot];
}

int countCells(const Map& map, Cover cover) {
    int count = 0;
    for (const CellPos pos : map.bounds())
        count += map[pos].cover == cover ? 1 : 0;
    return count;
}

bool hasTrueIndex(City city) {
    city.settle();
    const auto* sim = city.simulationAs<classic::ClassicSimulation>();
    return sim == nullptr || sim->index == classic::Index(city.map);
}

} // namespace holm::test
