#pragma once

#include "core/base/shared.h"
#include "core/map/geometry.h"

#include <span>
#include <vector>

namespace holm::classic {

/// A block's column and row in its layer.
struct BlockPos {
    int x = 0;
    int y = 0;
};

/// One value for each square block of `Side` cells. A border of zeros surrounds the blocks, so
/// that smoothing needs no tests at the edges. Copies share their memory until one is written to.
template <typename T, int Side>
class Layer {
public:
    static constexpr int kSide = Side;

    Layer() = default;
    explicit Layer(MapSize map)
        : columns_((map.width + Side - 1) / Side), rows_((map.height + Side - 1) / Side) {
        values_.write().resize(static_cast<std::size_t>(stride()) * (rows_ + 2));
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    int stride() const { return columns_ + 1; }
    int indexOf(BlockPos block) const { return (block.y + 1) * stride() + block.x; }
    int indexOf(CellPos cell) const { return indexOf(blockOf(cell)); }
    static BlockPos blockOf(CellPos cell) {
        return {static_cast<int>(static_cast<unsigned>(cell.x) / Side),
                static_cast<int>(static_cast<unsigned>(cell.y) / Side)};
    }
    CellPos cornerOf(int index) const { return {index % stride() * Side, (index / stride() - 1) * Side}; }

    T operator[](CellPos cell) const { return (*values_)[indexOf(cell)]; }
    void set(CellPos cell, T value) {
        if ((*this)[cell] != value)
            write()[indexOf(cell)] = value;
    }

    /// All values, with the border. Whoever writes must leave the border at zero.
    std::span<const T> values() const { return *values_; }
    std::span<T> write() { return values_.write(); }
    const T* row(int y) const { return values_->data() + indexOf(BlockPos{0, y}); }
    T* writeRow(int y) { return write().data() + indexOf(BlockPos{0, y}); }

    std::size_t bytesApartFrom(const Layer& other) const {
        return values_.isSharedWith(other.values_) ? 0 : values().size_bytes();
    }
    friend bool operator==(const Layer& a, const Layer& b) { return *a.values_ == *b.values_; }

private:
    int columns_ = 0;
    int rows_ = 0;
    Shared<std::vector<T>> values_;
};

using CellLayer = Layer<std::uint8_t, 1>;
using FineLayer = Layer<std::uint8_t, 2>;
using NatureLayer = Layer<std::uint8_t, 4>;
using CoarseLayer = Layer<std::int16_t, 8>;

} // namespace holm::classic
