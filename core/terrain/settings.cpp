#include "core/terrain/settings.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/map.h"
#include "core/map/names.h"

namespace holm::terrain {
namespace {

Naming namingOf(Preset preset) {
    static constexpr std::array<Naming, kPresets.size()> kNamings{{{"island", Tr::mark("Island")},
                                                                   {"archipelago", Tr::mark("Archipelago")},
                                                                   {"continent", Tr::mark("Continent")},
                                                                   {"river", Tr::mark("River")},
                                                                   {"flat", Tr::mark("Flat")},
                                                                   {"sea", Tr::mark("Open sea")}}};
    return kNamings.at(static_cast<int>(preset));
}

void require(const QString& name, int value, int least, int most) {
    if (value < least || value > most)
        throw Error(Tr::tr("“%1” must be from %2 to %3 for this map.").arg(name).arg(least).arg(most));
}

} // namespace

Settings defaultSettings(Preset preset) {
    switch (preset) {
    case Preset::Island: break;
    case Preset::Archipelago: return {.preset = preset, .water = 66, .forest = 30, .rock = 4, .rivers = 1};
    case Preset::Continent: return {.preset = preset, .water = 26, .forest = 30, .rock = 7, .rivers = 4};
    case Preset::River: return {.preset = preset, .water = 16, .forest = 30, .rock = 3};
    case Preset::Flat: return {.preset = preset, .water = 0, .forest = 0, .rock = 0, .rivers = 0};
    case Preset::Sea: return {.preset = preset, .water = 100, .forest = 0, .rock = 0, .rivers = 0};
    }
    return {};
}

QString nameOf(Preset preset) {
    return namingOf(preset).name.text();
}

QString keyOf(Preset preset) {
    return QString::fromLatin1(namingOf(preset).key);
}

int leastWater(Preset preset, MapSize size) {
    if (!hasSeaRim(preset))
        return preset == Preset::River ? 5 : 0;
    const int rim = 2 * (size.width + size.height) - 4;
    return 6 + 130 * rim / size.area();
}

void checkSize(MapSize size) {
    if (std::min(size.width, size.height) < kSmallestSide ||
        std::max(size.width, size.height) > kLargestMapSide)
        throw Error(Tr::tr("Each side of a map must be from %1 to %2 cells, and this is %3 × %4.")
                        .arg(kSmallestSide)
                        .arg(kLargestMapSide)
                        .arg(size.width)
                        .arg(size.height));
}

void check(const Settings& settings) {
    checkSize(settings.size);
    if (settings.preset == Preset::Sea) {
        if (settings.water != defaultSettings(Preset::Sea).water)
            throw Error(Tr::tr("Open sea is all water, so its share of water cannot be set."));
        return;
    }
    require(Tr::tr("Water"), settings.water, leastWater(settings.preset, settings.size), kMostWater);
    require(Tr::tr("Rock"), settings.rock, 0, kMostRock);
    require(Tr::tr("Forest"), settings.forest, 0, std::min(kMostForest, 100 - settings.rock));
    require(Tr::tr("Spacing"), settings.spacing, kLeastSpacing, kMostSpacing);
    require(Tr::tr("Rivers"), settings.rivers, 0, kMostRivers);
}

} // namespace holm::terrain
