#include "core/rules/classic/buildings.h"

#include "core/rules/classic/zones.h"

namespace holm::classic {

int Buildings::slotFrom(CellPos pos) const {
    const auto isBefore = [pos](const Building& building) { return building.anchor() < pos; };
    return static_cast<int>(std::ranges::partition_point(*list_, isBefore) - list_->begin());
}

void Buildings::replace(int slot, const Building& building) {
    list_.write()[slot] = building;
    Chances& chances = chances_.write();
    chances.trip[slot] = tripChance(building);
    chances.visit[slot] = visitChance(building);
}

void Buildings::merge(std::span<const CellPos> removed, std::span<const Building> added) {
    if (std::ranges::equal(removed, added, {}, {}, &Building::anchor)) {
        for (const Building& building : added)
            replace(slotFrom(building.anchor()), building);
        return;
    }
    Buildings merged;
    std::vector<Building>& list = merged.list_.write();
    Chances& chances = merged.chances_.write();
    const std::size_t total = list_->size() - removed.size() + added.size();
    list.reserve(total);
    chances.trip.reserve(total);
    chances.visit.reserve(total);
    int next = 0;
    const auto keepUpTo = [&](int end) {
        list.insert(list.end(), list_->begin() + next, list_->begin() + end);
        chances.trip.insert(chances.trip.end(), chances_->trip.begin() + next, chances_->trip.begin() + end);
        chances.visit.insert(chances.visit.end(), chances_->visit.begin() + next,
                             chances_->visit.begin() + end);
        next = end;
    };
    while (!removed.empty() || !added.empty()) {
        if (added.empty() || (!removed.empty() && !(added[0].anchor() < removed[0]))) {
            keepUpTo(slotFrom(removed[0]));
            ++next;
            removed = removed.subspan(1);
        } else {
            keepUpTo(std::max(next, slotFrom(added[0].anchor())));
            list.push_back(added[0]);
            chances.trip.push_back(tripChance(added[0]));
            chances.visit.push_back(visitChance(added[0]));
            added = added.subspan(1);
        }
    }
    keepUpTo(size());
    *this = merged;
}

std::size_t Buildings::bytesApartFrom(const Buildings& other) const {
    return list_.isSharedWith(other.list_) ? 0
                                           : list_->size() * (sizeof(Building) + 2 * sizeof(std::uint16_t));
}

} // namespace holm::classic
