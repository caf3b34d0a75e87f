#include "core/rules/classic/hazards.h"

#include "core/rules/classic/damage.h"

namespace holm::classic {
namespace {

constexpr int kFireActsDie = 4;
constexpr int kSpreadDie = 8;
constexpr int kDryDie = 16;
constexpr int kDecayDie = 4096;

} // namespace

int burnOutDie(int fireCover) {
    struct Band {
        int above;
        int die;
    };
    constexpr std::array<Band, 3> kBands{{{100, 2}, {20, 3}, {0, 4}}};
    constexpr int kUncoveredDie = 11;
    for (const Band band : kBands)
        if (fireCover > band.above)
            return band.die;
    return kUncoveredDie;
}

void visitHazards(City& city, ClassicSimulation& sim) {
    Random& random = city.random;
    Damage damage(city);
    for (const CellPos pos : *sim.index.hazards) {
        const Cover hazard = city.map[pos].cover;
        if (hazard == Cover::Fire) {
            if (!random.oneIn(kFireActsDie))
                continue;
            for (const CellPos side : kSides)
                if (random.oneIn(kSpreadDie))
                    damage.ignite(pos + side);
            if (random.oneIn(burnOutDie(sim.state.layers.fire[pos])))
                damage.cover(pos, Cover::Rubble);
        } else if (hazard == Cover::Flood && sim.state.disasters.floodTicks > 0) {
            for (const CellPos side : kSides)
                if (random.oneIn(kSpreadDie) && isFloodable(city.map.cellOrSea(pos + side)))
                    damage.cover(pos + side, Cover::Flood);
        } else if (random.oneIn(hazard == Cover::Flood ? kDryDie : kDecayDie)) {
            damage.cover(pos, Cover::None);
        }
    }
    damage.commit();
}

} // namespace holm::classic
