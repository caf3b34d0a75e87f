#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/cty/cty.h"
#include "core/io/cty/cty_body.h"
#include "core/io/cty/cty_tiles.h"
#include "core/model/parameters.h"
#include "core/rules/classic/budget.h"
#include "core/rules/classic/evaluation.h"
#include "core/rules/classic/parameters.h"

namespace holm::io::cty {
namespace {

using namespace classic;

constexpr Tick kLatestTime = Tick{kLatestYear + 1 - kFirstYear} * kTicksPerYear - 1;
constexpr Money kMostFunds = std::numeric_limits<std::int32_t>::max();
constexpr std::int16_t kMediumSpeed = 2;

template <typename Number>
std::int16_t wordOf(Number value) {
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(std::clamp<Number>(value, Limits::min(), Limits::max()));
}

/// The latest record that is not after `tick`, or one with nothing known.
Record recordAt(const History& history, Tick tick) {
    std::size_t count = 0;
    for (std::size_t step = History::kMostRecords; step > 0; step /= 2)
        if (count + step <= history.size() && history[count + step - 1].tick <= tick)
            count += step;
    return count == 0 ? Record{} : history[count - 1];
}

void putHistory(const City& city, Body& body) {
    for (int period = 0; period < 2 * kPeriods; ++period) {
        const int length = period < kPeriods ? kTicksPerMonth : kTicksPerYear;
        const Record record = recordAt(city.history, (city.tick / length - period % kPeriods) * length);
        const auto figure = [&](QStringView key) {
            const std::size_t measure = measureIndex(city.rules(), key);
            return record.knows(measure) ? record[measure] : 0;
        };
        constexpr int kPeople = kPeoplePerUnit * kResidentsPerJob;
        body.history[kResidents][period] = wordOf(figure(u"residents_people") / kPeople);
        body.history[kCommerce][period] = wordOf(figure(u"commercial_jobs") / kPeople);
        body.history[kIndustry][period] = wordOf(figure(u"industrial_jobs") / kPeople);
        body.history[kCrime][period] = wordOf(figure(u"crime"));
        body.history[kPollution][period] = wordOf(figure(u"pollution"));
        if (record.knows(measureIndex(city.rules(), u"cash_flow")))
            body.history[kCashFlow][period] = wordOf(
                std::clamp<double>(kNoCashFlow + figure(u"cash_flow") / kCashFlowStep, 0, kTopOfScale));
    }
}

void putSettings(const City& city, Body& body) {
    const ClassicSimulation& sim = simulationOf(city);
    const State& state = sim.state;
    const Census& census = sim.index.counts.census;
    auto& settings = body.settings;
    settings[kCensus] = wordOf(census.residents);
    settings[kCensus + 1] = wordOf(census.commerce);
    settings[kCensus + 2] = wordOf(census.industry);
    std::ranges::transform(state.demand.valves, &settings[kValves], wordOf<int>);
    settings[kAverageLandValue] = wordOf(state.layers.averageLandValue);
    settings[kCrimeRamp] = settings[kAverageCrime] = wordOf(state.layers.averageCrime);
    settings[kPollutionRamp] = settings[kAveragePollution] = wordOf(state.layers.averagePollution);
    settings[kDifficulty] = parameter<std::int16_t>(sim, "difficulty");
    settings[kClass] = wordOf(cityClassOf(census.people()));
    // A score of 0 would be taken for junk.
    settings[kScore] = wordOf(std::max(1, state.evaluation.score));
    settings[kTax] = parameter<std::int16_t>(sim, "tax");
    settings[kSpeed] = kMediumSpeed;
    settings[kAutoBulldoze] = settings[kAutoBudget] = settings[kAutoGoTo] = settings[kSound] = 1;
    body.setPair(kTime, static_cast<std::int32_t>(std::min(city.tick, kLatestTime)));
    body.setPair(kFunds, static_cast<std::int32_t>(std::clamp<Money>(city.funds, 0, kMostFunds)));
    for (const auto& [share, service] :
         {std::pair(kPoliceShare, kPoliceService), std::pair(kFireShare, kFireService),
          std::pair(kTransportShare, kTransport)})
        body.setPair(share, kFullFunding * fundingOf(sim)[service] / 100);
}

void putCells(const City& city, Body& body) {
    const CellPos corner{(kMapSize.width - city.map.width()) / 2, (kMapSize.height - city.map.height()) / 2};
    Map framed(kMapSize, Ground::Water);
    for (const CellPos pos : city.map.bounds())
        framed.set(corner + pos, city.map[pos]);
    for (const CellPos pos : framed.bounds())
        body.cells[pos] = wordOfCell(framed, pos);
    const CellLayer& power = simulationOf(city).index.power.cells();
    for (const CellPos pos : city.map.bounds())
        if (power[pos] == Power::kLive)
            body.cells[corner + pos] |= kPowered;
}

/// The format counts a zone's houses by its cells, and a damaged zone may have too few.
int homelessHouses(const Map& map, const Body& body) {
    int houses = 0;
    for (const CellPos pos : map.bounds())
        houses += isZoneOfHouses(map[pos]) ? map[pos].level() : 0;
    const auto isHouse = [](int word) { return kHouses.has(word & kTileBits); };
    return houses - static_cast<int>(std::ranges::count_if(body.cells.values(), isHouse));
}

QStringList lossesOf(const City& city, const Body& body, const QString& fileTitle) {
    std::array<int, kGroundCount> grounds{};
    for (const CellPos pos : city.map.bounds())
        ++grounds[static_cast<int>(city.map[pos].ground)];
    const auto cellsOf = [&](Ground ground) { return grounds[static_cast<int>(ground)]; };

    QStringList notes;
    if (city.map.size() != kMapSize)
        notes +=
            Tr::tr("The map was set in water, to make it %1 × %2.").arg(kMapSize.width).arg(kMapSize.height);
    if (const int sand = cellsOf(Ground::Sand); sand > 0)
        notes += Tr::tr("%n cell(s) of sand became bare land.", nullptr, sand);
    if (const int rough = cellsOf(Ground::Marsh) + cellsOf(Ground::Rock); rough > 0)
        notes += Tr::tr("%n cell(s) of marsh and rock became forest.", nullptr, rough);
    const auto isUnknown = [&](const Building& one) {
        return anchorTileOf(city.map[one.anchor()]) == kBareLand;
    };
    if (const auto lost = std::ranges::count_if(simulationOf(city).index.buildings.all(), isUnknown);
        lost > 0)
        notes += Tr::tr("%n building(s) that the format does not have became rubble.", nullptr,
                        static_cast<int>(lost));
    if (const int houses = homelessHouses(city.map, body); houses > 0)
        notes += Tr::tr("%n house(s) on damaged lots had no room.", nullptr, houses);
    if (city.funds > kMostFunds)
        notes += Tr::tr("The funds were lowered to %1.").arg(numberText(kMostFunds));
    if (city.tick > kLatestTime)
        notes += Tr::tr("The year was lowered to %1.").arg(kLatestYear);
    if (const QString name = body.name.value_or(fileTitle); !city.name.isEmpty() && name != city.name)
        notes += Tr::tr("The city’s name became “%1”.").arg(name);

    const State& state = simulationOf(city).state;
    if (city.scenario)
        notes += Tr::tr("The scenario was left out.");
    if (!hasRandomDisasters(city))
        notes += Tr::tr("Random disasters will be on again.");
    if (!state.disasters.roamers.empty())
        notes += Tr::tr("The tornado or monster was left out.");
    if (!city.history.empty() && city.history.back().knows(measureIndex(city.rules(), u"funds_dollars")))
        notes +=
            Tr::tr("Of the history, only people, crime, pollution and cash flow were kept, for %1 years.")
                .arg(kPeriods);
    return notes;
}

} // namespace

QString whyNotExportable(const City& city) {
    if (city.simulationAs<ClassicSimulation>() == nullptr)
        return Tr::tr("A .cty file can only hold a city with Classic rules.");
    if (city.map.width() <= kMapSize.width && city.map.height() <= kMapSize.height)
        return {};
    return Tr::tr("A .cty file holds at most %1 × %2 cells, and this map has %3 × %4.")
        .arg(kMapSize.width)
        .arg(kMapSize.height)
        .arg(city.map.width())
        .arg(city.map.height());
}

EncodedCity exportCity(const City& city, bool withHeader, const QString& fileTitle) {
    if (const QString reason = whyNotExportable(city); !reason.isEmpty())
        throw Error(reason);
    City settled = city;
    settled.settle();
    Body body{.cells = Grid<std::uint16_t>(kMapSize)};
    if (withHeader)
        body.name = headerNameFor(city.name);
    putHistory(settled, body);
    putSettings(settled, body);
    putCells(settled, body);
    return {writeBody(body), lossesOf(settled, body, fileTitle)};
}

} // namespace holm::io::cty
