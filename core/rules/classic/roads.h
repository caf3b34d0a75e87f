#pragma once

#include "core/map/map.h"
#include "core/rules/classic/kinds.h"

namespace holm::classic {

/// A byte for each cell of road or rail, with all that a trip needs to know there.
class Roads {
public:
    /// The low four bits are the sides that lead on to more road or rail.
    static constexpr std::uint8_t kExits = 0x0f;
    /// Then, for each kind of zone, whether a destination of its trips is beside the cell.
    static constexpr std::uint8_t kGoals = 0x70;
    static constexpr std::uint8_t goalOf(Cover zone) {
        return static_cast<std::uint8_t>(0x10
                                         << (static_cast<int>(zone) - static_cast<int>(Kind::Residential)));
    }
    /// Road without rail, which trips leave traffic on.
    static constexpr std::uint8_t kCarriesTraffic = 0x80;

    Roads() = default;
    explicit Roads(const Map& map);

    /// Rows are a power of two apart, so an index splits into x and y by shifting.
    int rowShift() const { return rowShift_; }
    std::int32_t indexOf(CellPos pos) const { return pos.y << rowShift_ | pos.x; }
    CellPos posOf(std::int32_t index) const { return {index & ((1 << rowShift_) - 1), index >> rowShift_}; }
    const std::uint8_t* bytes() const { return bytes_->data(); }

    /// The door of the 3 x 3 building anchored there, or Building::kNoDoor.
    std::int32_t doorOf(const Map& map, CellPos anchor) const;
    void refresh(const Map& map, CellRect area);
    /// Only the cells along the sides of the 3 x 3 building anchored there.
    void refreshAround(const Map& map, CellPos anchor);

    std::size_t bytesApartFrom(const Roads& other) const {
        return bytes_.isSharedWith(other.bytes_) ? 0 : bytes_->size();
    }
    friend bool operator==(const Roads& a, const Roads& b) { return *a.bytes_ == *b.bytes_; }

private:
    int rowShift_ = 0;
    Shared<std::vector<std::uint8_t>> bytes_;
};

constexpr bool carriesTrips(Cell cell) {
    return cell.has(Network::Road) || cell.has(Network::Rail);
}

constexpr bool carriesTraffic(Cell cell) {
    return cell.has(Network::Road) && !cell.has(Network::Rail);
}

} // namespace holm::classic
