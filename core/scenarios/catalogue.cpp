#include "core/scenarios/catalogue.h"

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/io/files.h"
#include "core/rules/rule_sets.h"
#include "core/script/script.h"

#include <QDir>
#include <QStandardPaths>

namespace holm::scenarios {
namespace {

/// Each script starts in Edit mode.
City play(City city, const QString& resource, std::uint64_t seed) {
    city.random = Random::seeded(seed);
    city.mode = Mode::Edit;
    runScript(city, io::readResource(resource));
    city.mode = Mode::Play;
    city.settle();
    return city;
}

/// Its script brings the terrain and the money.
City emptyCity() {
    return {Map(MapSize{Map::kChunkSide, Map::kChunkSide}), *ruleSets().front()};
}

/// The date in these files is junk, and their scripts only set the year.
City originalCity(const QString& path) {
    City city = io::loadCity(path).city;
    city.history = {};
    city.moveDate(-(city.tick % city.rules().ticksPerYear));
    return city;
}

} // namespace

City sampleCity(std::uint64_t seed) {
    return play(emptyCity(), u":/cities/sample.txt"_s, seed);
}

std::optional<Entry> findScenario(QStringView key) {
    for (const std::vector<Entry>& group : {ownScenarios(), originalScenarios()})
        for (const Entry& entry : group)
            if (entry.key == key)
                return entry;
    return {};
}

QString originalsIn(const QString& folder) {
    if (folder.isEmpty())
        return {};
    for (const QDir& place : {QDir(folder), QDir(folder + u"/res"_s)})
        if (std::ranges::all_of(originalScenarios(),
                                [&](const Entry& entry) { return place.exists(entry.mapFile); }))
            return place.absolutePath();
    return {};
}

QString installedOriginals() {
    return originalsIn(QStandardPaths::locate(QStandardPaths::GenericDataLocation, u"games/micropolis"_s,
                                              QStandardPaths::LocateDirectory));
}

City startScenario(const Entry& entry, const QString& originalsFolder, std::uint64_t seed) {
    City city = play(entry.mapFile.isEmpty() ? emptyCity()
                                             : originalCity(QDir(originalsFolder).filePath(entry.mapFile)),
                     u":/scenarios/%1.txt"_s.arg(entry.key), seed);
    if (std::optional<Scenario>& scenario = city.scenario) {
        scenario->key = entry.key;
        scenario->title = entry.title;
        scenario->briefing = entry.briefing;
    }
    return city;
}

} // namespace holm::scenarios
