#pragma once

#include "ui/render/art/canvas.h"

#include <map>
#include <unordered_map>

namespace holm::render {

struct Sprite {
    /// Premultiplied.
    QImage image;
    /// Where the image lies, from the corner of its cell.
    QRect rect;
    std::vector<Vent> vents;

    /// `corner` is where its cell's corner falls.
    void draw(QPainter& painter, QPoint corner) const { painter.drawImage(corner + rect.topLeft(), image); }
};

/// Packs the fields of a sprite's parameters, 16 bits each. More than four fields do not compile.
template <typename Params>
std::uint64_t cacheKeyOf(const Params& params) {
    const auto pack = [](auto... fields) {
        std::uint64_t key = 0;
        ((key = key << 16 | static_cast<std::uint16_t>(fields)), ...);
        return key;
    };
    if constexpr (std::is_empty_v<Params>) {
        return 0;
    } else if constexpr (requires { Params{{}, {}, {}, {}}; }) {
        const auto [a, b, c, d] = params;
        return pack(a, b, c, d);
    } else if constexpr (requires { Params{{}, {}, {}}; }) {
        const auto [a, b, c] = params;
        return pack(a, b, c);
    } else if constexpr (requires { Params{{}, {}}; }) {
        const auto [a, b] = params;
        return pack(a, b);
    } else {
        const auto [a] = params;
        return pack(a);
    }
}

/// The sprites at one cell size, each drawn when it is first wanted.
class Atlas {
public:
    /// Smaller sprites are scaled down from this size, which keeps their fine lines and is quick.
    static constexpr int kSmallestDrawn = 16;

    /// With a `source`, sprites are scaled from that and not drawn.
    explicit Atlas(int cellSize, Atlas* source = nullptr) : cellSize_(cellSize), source_(source) {}

    int cellSize() const { return cellSize_; }
    std::size_t bytes() const { return bytes_; }
    void clear();

    template <typename Params>
    const Sprite& sprite(const SpriteSet<Params>& set, std::type_identity_t<Params> params = {}) {
        const Key key{&set, cacheKeyOf(params)};
        const auto found = sprites_.find(key);
        return found != sprites_.end() ? found->second : add(key, set.bounds, render(set, params));
    }

private:
    using Key = std::pair<const void*, std::uint64_t>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return std::hash<const void*>()(key.first) * 0x10001 + key.second;
        }
    };

    template <typename Params>
    Sprite render(const SpriteSet<Params>& set, Params params) {
        if (source_ != nullptr)
            return scaledDown(source_->sprite(set, params), set.bounds, set.tone ? set.tone(params) : 0);
        int seed = 0;
        if constexpr (requires { params.seed(); })
            seed = params.seed();
        Canvas canvas(set.bounds, cellSize_, seed);
        set.draw(canvas, params);
        return {.image = canvas.flattened(), .vents = std::move(canvas.vents)};
    }
    Sprite scaledDown(const Sprite& large, CellRect bounds, QRgb tone) const;
    const Sprite& add(const Key& key, CellRect bounds, Sprite made);

    int cellSize_;
    Atlas* source_;
    std::size_t bytes_ = 0;
    std::unordered_map<Key, Sprite, KeyHash> sprites_;
};

/// An atlas for each cell size, within a budget of memory.
class Atlases {
public:
    static constexpr std::size_t kBudget = 48 << 20;

    Atlas& at(int cellSize);
    /// Empties the least recently used atlases to fit the budget. It invalidates references to sprites.
    void trim();
    std::size_t bytes() const;

private:
    std::map<int, Atlas> atlases_;
    /// The one used last is at the back.
    std::vector<Atlas*> byUse_;
};

} // namespace holm::render
