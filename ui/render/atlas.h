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
};

/// The pictures at one cell size, each drawn when it is first wanted.
class Atlas {
public:
    /// Smaller pictures are this size's, reduced: that keeps their fine lines, and is quick.
    static constexpr int kSmallestDrawn = 16;

    /// With a `source`, pictures are scaled from that and not drawn.
    explicit Atlas(int cellSize, Atlas* source = nullptr) : cellSize_(cellSize), source_(source) {}

    int cellSize() const { return cellSize_; }
    std::size_t bytes() const { return bytes_; }
    void clear();

    const Sprite& sprite(const Motif& motif, Look look = {}) {
        const Key key{&motif, look.form | look.style << 12 | look.variant << 20};
        const auto found = sprites_.find(key);
        return found != sprites_.end() ? found->second : add(key, look);
    }
    /// `corner` is where its cell's corner falls.
    void draw(QPainter& painter, QPoint corner, const Motif& motif, Look look = {}) {
        const Sprite& picture = sprite(motif, look);
        painter.drawImage(corner + picture.rect.topLeft(), picture.image);
    }

private:
    using Key = std::pair<const Motif*, int>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return std::hash<const Motif*>()(key.first) * 0x10001 + key.second;
        }
    };

    const Sprite& add(const Key& key, Look look);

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
    /// Empties the atlases that were used longest ago, until the budget is kept. No Sprite outlives this.
    void trim();
    std::size_t bytes() const;

private:
    std::map<int, Atlas> atlases_;
    /// The one used last is at the back.
    std::vector<Atlas*> byUse_;
};

} // namespace holm::render
