#include "bench/subjects.h"

#include "core/edit/repeat.h"
#include "core/io/city_file.h"
#include "core/model/parameters.h"
#include "core/terrain/generator.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>

namespace holm::bench {
namespace {

City wealthy(City city) {
    city.funds = 1'000'000'000'000;
    setParameter(city, "tax", 7);
    setParameter(city, kRandomDisasters, false);
    return city;
}

City later(City city, int years) {
    city.advance(years * classic::kTicksPerYear);
    return city;
}

} // namespace

City classicCity(const QString& name) {
    return wealthy(io::loadCity(test::classicDataFile(u"cities/%1.cty"_s.arg(name))).city);
}

const City& smallCity() {
    static const City city = later(classicCity(u"haight"_s), 10);
    return city;
}

const City& largestCity() {
    static const City city = later(repeatedCity(classicCity(u"haight"_s), {2040, 2000}), 1);
    return city;
}

const City& largestIsland() {
    static const City city = [] {
        terrain::Settings settings = terrain::defaultSettings(terrain::Preset::Island);
        settings.size = {kLargestMapSide, kLargestMapSide};
        return wealthy(classic::newCity(Map(terrain::generate(settings))));
    }();
    return city;
}

City largestPlain() {
    return wealthy(classic::newCity(Map({kLargestMapSide, kLargestMapSide})));
}

QString largestCityFile() {
    static const QString path = [] {
        QString file = scratchFile(u"largest.holm"_s);
        io::saveCity(largestCity(), file);
        return file;
    }();
    return path;
}

QString scratchFile(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void reportSpread(State& state, const std::string& name, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    for (const auto& [suffix, percent] : {std::pair("_p50", 50U), {"_p99", 99U}, {"_max", 100U}})
        state.counters[name + suffix] = milliseconds.at((milliseconds.size() - 1) * percent / 100);
}

} // namespace holm::bench
