#pragma once

#include "core/model/city.h"
#include "core/rules/classic/index.h"
#include "core/rules/classic/state.h"

namespace holm::classic {

const RuleSet& ruleSet();
// Its tables, each in a file of its own.
std::vector<Tool> makeTools();
std::span<const Overlay> overlays();
std::vector<Measure> measureTable();
/// For the town of resources/scenarios/first-town.txt.
std::vector<GuideStep> firstTownSteps(const City& city);

inline const Overlay* overlayOf(const char* key) {
    return ruleSet().findOverlay(key);
}

/// The rules of the 1989 city builder. Each rule has its own file, and tick.cpp has their order.
class ClassicSimulation final : public Simulation {
public:
    ClassicSimulation() : Simulation(ruleSet()) {}

    State state;
    Index index;

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<ClassicSimulation>(*this); }

    void archive(const City& city, Archive& archive) override;
    std::size_t bytesApartFrom(const Simulation& other) const override;

    TickEvents tick(City& city) override;
    void dateMoved(Tick shift) override;

    std::optional<Money> landPrice(Ground from, Ground to) const override;
    void cellsChanged(City& city, std::span<const CellChange> changes) override;
    void mapReplaced(City& city) override;
    bool isSettled() const override;
    void settle(City& city) override;

    double population() const override;
    std::vector<GaugeBar> gauge() const override;
    std::vector<Notice> notices(const City& city) const override;
    std::vector<Actor> actors() const override;

    std::optional<Reach> reach(const City& city, const Tool& tool, CellPos topLeft) const override;

    Inspection inspect(const City& city, CellPos pos) const override;
    std::vector<TroubledBuilding> unserved(const City& city, CellRect area) const override;
    std::vector<TroubledBuilding> troubles(const City& city, std::size_t most) const override;

private:
    friend void settleLayers(City& city);
    /// Works out every layer but traffic and growth from the map as it is.
    void refreshLayers(MapSize map);

    /// The size of map that the layers were made for.
    MapSize size_;
};

/// Gives a new city the funds of its difficulty, and its random numbers.
void startCity(City& city, std::uint64_t seed);
/// A city in 1900, with the starting funds of its difficulty.
City newCity(Map map, Difficulty difficulty = Difficulty::Easy, std::uint64_t seed = 0);
/// For a city whose map came without layers, as from a .cty file: works them out, and takes the
/// census as the past months' and last year's, with no growth and no time passing.
void settleLayers(City& city);

/// The Classic rules of a city. Throws Error if it has others.
ClassicSimulation& simulationOf(City& city);
const ClassicSimulation& simulationOf(const City& city);

Money startingFunds(Difficulty difficulty);

} // namespace holm::classic
