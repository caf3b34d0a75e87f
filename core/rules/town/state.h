#pragma once

#include "core/model/change_set.h"
#include "core/rules/town/economy.h"

namespace holm::town {

/// How many moves of the cursor lie between two cells.
inline int stepsBetween(CellPos a, CellPos b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// What one tick's key or click does: it changes one cell, or else puts the cursor on it.
struct Order : CellChange {
    static Order moveTo(CellPos pos) { return {{pos, {}, {}}}; }

    bool isMove() const { return before == after; }
};

/// What keeps a game out of the hall of fame. The numbers are stored in .holm files.
enum class Aid : std::uint8_t { None, Undo, Rewind, Hint, Editing, Solver };

/// A notice, kept without its words so that it can be read in any language.
struct News {
    enum class Kind : std::uint8_t {
        NoPlant,
        Growing,
        Shrinking,
        FirstTax,
        Hopeless,
        OrderDropped,
        CenturyOver,
    };

    std::int64_t serial = 0;
    Tick tick = 0;
    Kind kind = Kind::Growing;
};

struct State {
    static constexpr std::size_t kMostOrders = 2000;
    static constexpr std::size_t kMostNews = 50;

    /// A free town can demolish and reclaim, and has no end.
    bool isFreeTown = false;
    Population population = 0;
    Money lastTax = 0;
    CellPos cursor;
    /// The player's keys and clicks that wait for their tick, oldest first.
    std::vector<Order> orders;
    /// The rest of a game that plays itself, an order a tick. The player's first order ends it.
    std::vector<Order> demonstration;

    bool usedMouse = false;
    /// The first aid that the player took.
    Aid aid = Aid::None;
    /// The funds as the rules left them, which shows whether anything else has set them since.
    Money earnedFunds = kStartingFunds;

    std::vector<News> news;
    /// The last news of how the town is doing, so that it is told once.
    std::optional<News::Kind> trend;

    void noteAid(Aid taken) { aid = aid == Aid::None ? taken : aid; }
};

} // namespace holm::town
