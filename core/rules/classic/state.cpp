#include "core/rules/classic/state.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/archive.h"
#include "core/rules/classic/evaluation.h"
#include "core/rules/classic/layers.h"
#include "core/rules/classic/zones.h"

#include <QtEndian>

namespace holm::classic {
namespace {

/// No count, and no sum of counts, comes near this on the largest map.
constexpr int kLargestCount = 1'000'000'000;
constexpr int kLargestFigure = 100'000;

constexpr std::array kSectorKeys{"residential", "commercial", "industrial"};
constexpr std::array kServiceKeys{"transport", "fire", "police"};

template <typename T, std::size_t Count>
void describeAll(Archive& archive, const char* key, std::array<T, Count>& values, T least, T most) {
    archive.group(key, [&] {
        for (std::size_t i = 0; i < Count; ++i)
            archive.number(QByteArray::number(static_cast<int>(i)).constData(), values[i], least, most);
    });
}

void describe(Archive& archive, Census& census) {
    archive.number("residents", census.residents, 0, kLargestCount);
    archive.number("commerce", census.commerce, 0, kLargestCount);
    archive.number("industry", census.industry, 0, kLargestCount);
}

void describe(Archive& archive, Demand& demand) {
    for (int sector = 0; sector < kSectorCount; ++sector) {
        archive.group(kSectorKeys[sector], [&] {
            archive.number("valve", demand.valves[sector], -Demand::kLimits[sector], Demand::kLimits[sector]);
            archive.flag("capped", demand.capped[sector]);
        });
    }
    archive.optional("counted", demand.counted, [&](Census& census) { describe(archive, census); });
    archive.group("latest_month", [&] { describe(archive, demand.latestMonth); });
    archive.group("earlier_month", [&] { describe(archive, demand.earlierMonth); });
    archive.number("amenities_wanted", demand.amenitiesWanted, 0, kLargestCount);
}

void describe(Archive& archive, Statement& budget) {
    archive.number("taxes", budget.taxes, 0, kMostMoney);
    archive.flag("fell_short", budget.fellShort);
    for (int service = 0; service < kServiceCount; ++service) {
        archive.group(kServiceKeys[service], [&] {
            archive.number("requested", budget.requested[service], 0, kMostMoney);
            archive.number("paid", budget.paid[service], 0, budget.requested[service]);
        });
    }
}

void describe(Archive& archive, Evaluation& evaluation) {
    archive.flag("made", evaluation.isMade);
    archive.number("score", evaluation.score, 0, Evaluation::kBestScore);
    archive.number("score_change", evaluation.scoreChange, -Evaluation::kBestScore, Evaluation::kBestScore);
    archive.number("population", evaluation.population, 0, kLargestCount);
    archive.number("population_change", evaluation.populationChange, -kLargestCount, kLargestCount);
    describeAll(archive, "problems", evaluation.problems, -kLargestFigure, kLargestFigure);
    describeAll(archive, "factors", evaluation.factors, -kLargestFigure, kLargestFigure);
    archive.number("approval", evaluation.approval, 0, 100);
}

/// Row by row without the border, little-endian.
template <typename T, int Side>
void describe(Archive& archive, const char* key, Layer<T, Side>& layer) {
    const int columns = layer.columns();
    std::vector<T> plain(static_cast<std::size_t>(columns) * layer.rows());
    for (int y = 0; y < layer.rows(); ++y)
        qToLittleEndian<T>(layer.row(y), columns, &plain[y * columns]);
    archive.bytes(key, {reinterpret_cast<std::uint8_t*>(plain.data()), plain.size() * sizeof(T)});
    for (int y = 0; archive.isReading() && y < layer.rows(); ++y)
        qFromLittleEndian<T>(&plain[y * columns], columns, layer.writeRow(y));
}

bool isWithin(const CoarseLayer& layer, int least, int most) {
    return std::ranges::all_of(layer.values(), [&](int value) { return value >= least && value <= most; });
}

void describe(Archive& archive, Layers& layers) {
    Layers::forEach([&](const char* key, auto member) { describe(archive, key, layers.*member); });
    if (!isWithin(layers.police, 0, kMostCover) || !isWithin(layers.fire, 0, kMostCover) ||
        !isWithin(layers.growth, -kMostGrowth, kMostGrowth))
        throw Error(Tr::tr("One of its layers holds an impossible value."));
    archive.number("average_land_value", layers.averageLandValue, 0, kFullByte);
    archive.number("average_pollution", layers.averagePollution, 0, kFullByte);
    archive.number("average_crime", layers.averageCrime, 0, kFullByte);
}

void describe(Archive& archive, Disasters& disasters, MapSize map) {
    const auto place = [&](const char* key, CellPos& pos) {
        archive.group(key, [&] { archive.position(pos, map); });
    };
    archive.number("flood_ticks", disasters.floodTicks, 0, kLargestFigure);
    archive.list("roamers", disasters.roamers, Disasters::kMostAtOnce, [&](Roamer& roamer) {
        archive.number("kind", roamer.kind, Disaster::Tornado, Disaster::Monster);
        place("pos", roamer.pos);
        place("from", roamer.from);
        place("goal", roamer.goal);
        place("home", roamer.home);
        archive.number("ticks_left", roamer.ticksLeft, 0, kLargestFigure);
    });
    archive.list("shocks", disasters.shocks, Disasters::kMostAtOnce, [&](Shock& shock) {
        archive.number("kind", shock.kind, Disaster::Earthquake, Disaster::Explosion);
        place("pos", shock.pos);
        archive.number("ticks_left", shock.ticksLeft, 0, kLargestFigure);
    });
}

void describe(Archive& archive, Advice& advice, MapSize map) {
    archive.list("entries", advice.entries, Advice::kMostEntries, [&](Advice::Entry& entry) {
        archive.number("tick", entry.tick, -kLastTick, kLastTick);
        archive.number("topic", entry.topic, Topic::MoreHomes, Topic::Disaster);
        archive.number("detail", entry.detail, 0,
                       (entry.topic == Topic::Disaster ? kDisasterCount : kCityClassCount) - 1);
        archive.optional("place", entry.place, [&](CellPos& pos) { archive.position(pos, map); });
    });
    archive.number("given", advice.given, std::ssize(advice.entries), kMostMoney);
    describeAll(archive, "silence", advice.silence, 0, kLargestFigure);
    archive.number("highest_class", advice.highestClass, 0, kCityClassCount - 1);
}

} // namespace

void State::archive(Archive& archive, MapSize map) {
    archive.group("demand", [&] { describe(archive, demand); });
    archive.group("budget", [&] { describe(archive, lastBudget); });
    archive.group("evaluation", [&] { describe(archive, evaluation); });
    archive.group("layers", [&] { describe(archive, layers); });
    archive.group("disasters", [&] { describe(archive, disasters, map); });
    archive.group("advice", [&] { describe(archive, advice, map); });
}

} // namespace holm::classic
