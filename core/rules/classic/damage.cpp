#include "core/rules/classic/damage.h"

#include "core/edit/construction.h"
#include "core/rules/classic/simulation.h"

namespace holm::classic {
namespace {

constexpr std::array<CellPos, 5> kBlast{{{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
constexpr int kShockTicks = 3;

} // namespace

CellPos randomCellIn(CellRect area, Random& random) {
    return {area.x + random.below(area.width), area.y + random.below(area.height)};
}

void Damage::cover(CellPos pos, Cover cover) {
    if (const Cell cell = city_.map.cellOrSea(pos); !cell.isWater() && cell.ground != Ground::Rock)
        changes_.push_back({pos, cell, {clearedGround(cell), cover}});
}

void Damage::ignite(CellPos pos) {
    const Cell cell = city_.map.cellOrSea(pos);
    if (cell.isAnchor() && (cell.cover == Kind::Industrial || sideOf(cell.cover) > sideOf(Kind::Industrial)))
        explode(pos);
    else if (isBurnable(cell))
        cover(pos, Cover::Fire);
}

void Damage::explode(CellPos pos) {
    for (const CellPos offset : kBlast)
        if (isFloodable(city_.map.cellOrSea(pos + offset)))
            cover(pos + offset, Cover::Fire);
    showShock(city_, Disaster::Explosion, pos);
}

void Damage::wreck(CellPos pos) {
    const Cell cell = city_.map.cellOrSea(pos);
    if (cell.isBridge())
        changes_.push_back({pos, cell, {Ground::Water}});
    else if (isBurnable(cell) || cell.cover == Cover::Fountain)
        cover(pos, Cover::Rubble);
}

void Damage::commit() {
    if (changes_.empty())
        return;
    std::stable_sort(changes_.begin(), changes_.end(),
                     [](const CellChange& a, const CellChange& b) { return a.pos < b.pos; });
    const auto isSameCell = [](const CellChange& a, const CellChange& b) { return a.pos == b.pos; };
    changes_.erase(std::unique(changes_.begin(), changes_.end(), isSameCell), changes_.end());
    city_.write(std::exchange(changes_, {}));
}

void showShock(City& city, Disaster kind, CellPos pos) {
    if (std::vector<Shock>& shocks = simulationOf(city).state.disasters.shocks;
        shocks.size() < Disasters::kMostAtOnce)
        shocks.push_back({kind, pos, kShockTicks});
}

} // namespace holm::classic
