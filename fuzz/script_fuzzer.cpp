// A script. The remainder of its length by four picks the city: Classic twice, or either Town game.

#include "core/io/city_info.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/script.h"
#include "fuzz/exercise.h"

holm::City holm::fuzz::cityFrom(const QByteArray& input) {
    Map map(MapSize{60, 40});
    for (const CellPos pos : CellRect{55, 0, 2, 40})
        map.set(pos, Cell{Ground::Water});
    const qsizetype choice = input.size() % 4;
    City city = choice == 0   ? town::newOriginalGame()
                : choice == 1 ? town::newFreeTown(map)
                              : classic::newCity(map);
    runScript(city, input, {.info = [](const City& now) { io::cityInfo(now); }, .longestWait = 500});
    return city;
}
