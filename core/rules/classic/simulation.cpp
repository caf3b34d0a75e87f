#include "core/rules/classic/simulation.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/archive.h"
#include "core/model/parameters.h"
#include "core/rules/classic/layers.h"
#include "core/rules/classic/parameters.h"

namespace holm::classic {
namespace {

constexpr std::array<Money, 3> kStartingFunds{20000, 10000, 5000};

} // namespace

void ClassicSimulation::archive(const City& city, Archive& archive) {
    if (archive.isReading()) {
        index = Index(city.map);
        state.layers = blankLayers(city.map.size());
        size_ = city.map.size();
    }
    state.archive(archive, city.map.size());
}

std::size_t ClassicSimulation::bytesApartFrom(const Simulation& other) const {
    const ClassicSimulation nothing;
    const auto* classic = dynamic_cast<const ClassicSimulation*>(&other);
    const ClassicSimulation& theirs = classic != nullptr ? *classic : nothing;
    std::size_t bytes = sizeof(*this) + state.advice.entries.size() * sizeof(Advice::Entry) +
                        index.bytesApartFrom(theirs.index);
    Layers::forEach([&](const char*, auto layer) {
        bytes += (state.layers.*layer).bytesApartFrom(theirs.state.layers.*layer);
    });
    return bytes;
}

void ClassicSimulation::dateMoved(Tick shift) {
    for (Advice::Entry& entry : state.advice.entries)
        entry.tick += shift;
}

void ClassicSimulation::cellsChanged(City& city, std::span<const CellChange> changes) {
    index.update(city.map, changes);
}

void ClassicSimulation::mapReplaced(City& city) {
    index = Index(city.map);
    if (std::exchange(size_, city.map.size()) == city.map.size())
        return;
    // Whatever knew a place on the old map is void.
    state.layers = blankLayers(size_);
    refreshLayers(size_);
    state.disasters.roamers.clear();
    state.disasters.shocks.clear();
    for (Advice::Entry& entry : state.advice.entries)
        entry.place.reset();
}

bool ClassicSimulation::isSettled() const {
    return index.power.isSettled();
}

void ClassicSimulation::settle(City& city) {
    if (!isSettled())
        index.power.settle(city.map, index.buildings);
}

void startCity(City& city, std::uint64_t seed) {
    city.funds = startingFunds(parameter<Difficulty>(city.simulation(), "difficulty"));
    city.random = Random::seeded(seed);
}

City newCity(Map map, Difficulty difficulty, std::uint64_t seed) {
    City city(std::move(map), ruleSet());
    setParameter(city, "difficulty", static_cast<double>(difficulty));
    startCity(city, seed);
    return city;
}

ClassicSimulation& simulationOf(City& city) {
    return const_cast<ClassicSimulation&>(simulationOf(std::as_const(city)));
}

const ClassicSimulation& simulationOf(const City& city) {
    const auto* sim = city.simulationAs<ClassicSimulation>();
    if (sim == nullptr)
        throw Error(Tr::tr("That is only possible under Classic rules."));
    return *sim;
}

Money startingFunds(Difficulty difficulty) {
    return byDifficulty(difficulty, kStartingFunds);
}

} // namespace holm::classic
