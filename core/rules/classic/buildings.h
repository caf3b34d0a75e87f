#pragma once

#include "core/base/shared.h"
#include "core/rules/classic/kinds.h"

#include <span>
#include <vector>

namespace holm::classic {

/// What a tick needs of one building.
struct Building {
    static constexpr std::int32_t kNoDoor = -1;

    std::int16_t x = 0;
    std::int16_t y = 0;
    Cover kind = Cover::None;
    std::uint8_t level = 0;
    /// Whether every cell of its footprint is its own.
    bool isWhole = true;
    /// Its door, as an index into Roads.
    std::int32_t door = kNoDoor;

    CellPos anchor() const { return {x, y}; }
    CellRect footprint() const { return CellRect::square(anchor() - anchorOffset(kind), sideOf(kind)); }
    bool hasRoad() const { return door != kNoDoor; }
    friend bool operator==(const Building&, const Building&) = default;
};

/// Every building, in the row order of the anchors. That order follows from the map alone, so a
/// city draws the same random numbers for the same zones however it came to be.
class Buildings {
public:
    static constexpr int kTripDie = 1 << 15;
    static constexpr int kVisitDie = 32;
    /// The chances in one tick, out of those two, are kept apart so that one tight loop can draw them.
    struct Chances {
        std::vector<std::uint16_t> trip;
        std::vector<std::uint16_t> visit;

        friend bool operator==(const Chances&, const Chances&) = default;
    };

    int size() const { return static_cast<int>(list_->size()); }
    std::span<const Building> all() const { return *list_; }
    const Building& operator[](int slot) const { return (*list_)[slot]; }
    const Chances& chances() const { return *chances_; }

    /// The slot of the first building anchored at or after `pos`.
    int slotFrom(CellPos pos) const;
    /// Calls `visit(slot)` for each building anchored in `area`.
    template <typename Visit>
    void forEachIn(CellRect area, Visit visit) const {
        for (int y = area.y; y < area.bottom(); ++y)
            for (int slot = slotFrom({area.x, y});
                 slot < size() && (*this)[slot].anchor() < CellPos{area.right(), y}; ++slot)
                visit(slot);
    }

    void replace(int slot, const Building& building);
    /// Takes out and puts in buildings. Both lists are in row order.
    void merge(std::span<const CellPos> removed, std::span<const Building> added);

    std::size_t bytesApartFrom(const Buildings& other) const;
    friend bool operator==(const Buildings& a, const Buildings& b) {
        return *a.list_ == *b.list_ && *a.chances_ == *b.chances_;
    }

private:
    Shared<std::vector<Building>> list_;
    Shared<Chances> chances_;
};

} // namespace holm::classic
