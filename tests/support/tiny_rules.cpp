#include "tests/support/tiny_rules.h"

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/model/archive.h"
#include "core/model/city.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace holm::test {
namespace {

constexpr BuildingKind kTinyBuildings[]{
    {.key = "hut", .name = {"Hut"}, .picture = "cottage", .price = 10, .purpose = {"Gathers grain."}}};

constexpr Parameter kTinyParameters[]{
    {.key = "harvest",
     .name = {"Harvest"},
     .range = range::whole(0, 9, 2, {"sacks"}),
     .description = {"What a hut gathers in a season."},
     .extras = {.uses = Parameter::kAskedAtStart | Parameter::kInCityDetails}}};

constexpr GameKind kTinyGames[]{{.name = {"Hamlet"},
                                 .summary = {"Build huts, and store grain."},
                                 .start = [](City& city, std::uint64_t) { city.funds = 500; }}};

OverlayField smokeOver(const City& city, CellRect area) {
    OverlayField field = OverlayField::covering(area, 1);
    for (const CellPos pos : area)
        field.shades[pos - field.origin] = OverlayField::shadeOf(city.map[pos].isBuilding() ? 1 : 0);
    return field;
}

OverlayLegend smokeLegend(const City&) {
    return {u"Clear"_s, u"Smoky"_s, u"Every hut has a hearth."_s};
}

constexpr Overlay kTinyOverlays[]{{"smoke", {"Smoke"}, {200, 30, 0.12}, smokeOver, smokeLegend}};

class TinySimulation final : public Simulation {
public:
    /// Its own state, which is saved.
    std::int64_t grain = 0;

    TinySimulation() : Simulation(tinyRules()) {}
    std::unique_ptr<Simulation> clone() const override { return std::make_unique<TinySimulation>(*this); }
    std::size_t bytesApartFrom(const Simulation&) const override { return sizeof(*this); }
    void archive(const City& city, Archive& archive) override {
        archive.number("grain", grain, 0, kMostMoney);
        if (archive.isReading())
            countHuts(city.map);
    }

    TickEvents tick(City& city) override {
        grain += huts_ * static_cast<std::int64_t>(parameterAt(0));
        ++city.tick;
        return {};
    }

    std::optional<Money> landPrice(Ground, Ground) const override { return {}; }
    void cellsChanged(City& city, std::span<const CellChange>) override { countHuts(city.map); }
    void mapReplaced(City& city) override { countHuts(city.map); }

    double population() const override { return 4.0 * static_cast<double>(huts_); }
    Inspection inspect(const City& city, CellPos pos) const override {
        return {.title = nameOf(city.map[pos], city.map.kinds()), .area = CellRect::square(pos)};
    }
    std::vector<GaugeBar> gauge() const override { return {}; }
    std::vector<Notice> notices(const City&) const override { return {}; }
    std::vector<Actor> actors() const override { return {}; }
    std::vector<TroubledBuilding> unserved(const City&, CellRect) const override { return {}; }
    std::vector<TroubledBuilding> troubles(const City&, std::size_t) const override { return {}; }

private:
    void countHuts(const Map& map) {
        const Grid<Cell> cells = map.cells();
        huts_ = std::ranges::count_if(cells.values(), &Cell::isBuilding);
    }

    std::int64_t huts_ = 0;
};

double grainIn(const City& city) {
    return static_cast<double>(city.simulationAs<TinySimulation>()->grain);
}

void letMiceIn(City& city) {
    static_cast<TinySimulation&>(city.simulation()).grain /= 2;
}

} // namespace

const RuleSet& tinyRules() {
    static const RuleSet rules{
        .key = u"tiny"_s,
        .name = {"Tiny"},

        .buildings = kTinyBuildings,
        .tools = {toolsOf(kTinyBuildings).front(), bulldozer(3)},
        .overlays = kTinyOverlays,

        .ticksPerYear = 4,
        .ticksPerSecond = 20,
        .yearAt = [](Tick tick) { return 800 + static_cast<double>(tick) / 4; },
        .dateText = [](Tick tick) { return u"AD %1"_s.arg(800 + tick / 4); },
        .moneyText = [](Money money) { return u"%1 pence"_s.arg(money); },

        .measures = {{.key = u"grain_sacks"_s,
                      .name = {"Grain"},
                      .definition = {"What is in store."},
                      .value = grainIn,
                      .unit = {{"Sacks"}},
                      .column = {.name = "grain"},
                      .goal = {.name = "grain"}}},
        .disasters = {{u"mice"_s, {"Mice"}, letMiceIn}},

        .makeSimulation = []() -> std::unique_ptr<Simulation> { return std::make_unique<TinySimulation>(); },

        .parameters = kTinyParameters,
        .games = kTinyGames,
    };
    return rules;
}

} // namespace holm::test
