#pragma once

#include "core/model/city.h"
#include "core/rules/town/state.h"

namespace holm::town {

/// The original island fills its map, so that cells have the Spectrum's coordinates.
inline constexpr MapSize kOriginalIsland{16, 11};
inline constexpr CellPos kOriginalCursor{9, 9};

const RuleSet& ruleSet();
std::span<const Overlay> overlays();
std::vector<Measure> measureTable();

inline const Overlay* overlayOf(const char* key) {
    return ruleSet().findOverlay(key);
}

/// Sim Town, by Digital Prawn with Einar Saukas. A city's tick is the next one to be played, so a
/// finished game stands at tick 1001, in the year 2000.
class TownSimulation final : public Simulation {
public:
    TownSimulation() : Simulation(ruleSet()) {}

    State state;

    const Mix& mix() const { return mix_; }
    Economy economy(const City& city) const { return {mix_, state.population, city.funds, city.tick}; }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<TownSimulation>(*this); }

    void archive(const City& city, Archive& archive) override;
    std::size_t bytesApartFrom(const Simulation& other) const override;

    TickEvents tick(City& city) override;
    bool isOver(const City& city) const override { return !state.isFreeTown && city.tick >= kGameTicks; }
    void dateMoved(Tick shift) override;

    bool offers(const Tool& tool, Mode mode) const override;
    std::optional<Money> landPrice(Ground from, Ground to) const override;
    /// In Play mode each cell waits for a tick of its own, and is paid for then.
    QString whyUnaffordable(const City& city, const ChangeSet& changes) const override;
    void apply(City& city, const ChangeSet& changes) override;
    Command afterUndo() const override;
    bool queuesChanges(const City& city) const override { return city.mode == Mode::Play; }
    std::vector<CellChange> queued(const City& city) const override;
    void cellsChanged(City& city, std::span<const CellChange> changes) override;
    void mapReplaced(City& city) override;

    double population() const override { return peopleOf(state.population); }
    std::vector<GaugeBar> gauge() const override;
    std::vector<Notice> notices(const City& city) const override;
    std::vector<Actor> actors() const override;

    Inspection inspect(const City& city, CellPos pos) const override;
    std::vector<TroubledBuilding> unserved(const City& city, CellRect area) const override;
    std::vector<TroubledBuilding> troubles(const City& city, std::size_t most) const override;
    QString toolEffect(const City& city, const Tool& tool) const override;

private:
    void countBuildings(const Map& map);
    void carryOutNextOrder(City& city);

    Mix mix_;
    std::optional<CellPos> previousCursor_;
};

/// Makes a new city the game of a hundred years.
void startGame(City& city, Money funds, CellPos cursor);
void startFreeTown(City& city);

/// The game of 2007: 20 million, an island of 16 x 11 cells, and a hundred years.
City newOriginalGame();
/// The original's rules with other money or another island, which the hall of fame does not take.
City newCustomGame(MapSize island, Money funds, CellPos cursor);
/// Any island, with demolition, reclaiming and no end. Only the map's ground and Town buildings are kept.
City newFreeTown(Map map);
/// A new game of the same kind: the original, or a free town on this one's island.
City restarted(const City& city);

/// The Town rules of a city. Throws Error if it has others.
TownSimulation& simulationOf(City& city);
const TownSimulation& simulationOf(const City& city);

} // namespace holm::town
