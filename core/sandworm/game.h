#pragma once

// Sandworm, a small arcade game after Centipede.

#include "core/base/random.h"
#include "core/map/grid.h"

namespace holm::sandworm {

inline constexpr CellRect kField{0, 0, 41, 50};
inline constexpr int kFrameMilliseconds = 17;

inline constexpr CellRect kFirstRockArea{0, 1, 40, 46};
inline constexpr int kFirstRocks = 100;
/// While fewer stand, broken rocks grow back.
inline constexpr int kFewestRocks = 50;

inline constexpr int kSegments = 20;
/// Once a worm has reached the bottom, it stays between this row and that.
inline constexpr int kWormCeiling = 39;

inline constexpr CellRect kShooterArea{0, 40, 41, 10};
inline constexpr CellPos kShooterStart{20, 49};
inline constexpr int kMostShots = 2;

inline constexpr int kRockScore = 3;
inline constexpr int kBodyScore = 10;
inline constexpr int kHeadScore = 50;

inline constexpr int kLives = 3;
inline constexpr int kBittenFrames = (1000 + kFrameMilliseconds / 2) / kFrameMilliseconds;
inline constexpr int kGameOverFrames = (5000 + kFrameMilliseconds / 2) / kFrameMilliseconds;

struct Worm {
    /// Head first.
    std::vector<CellPos> segments;
    /// Each is 1 or -1: right or left, and down or up.
    CellPos heading{1, 1};
};

/// What the player does in one frame.
struct Input {
    /// The cell under the mouse, which may be beyond the field.
    CellPos aim = kShooterStart;
    bool fires = false;
};

enum class Phase : std::uint8_t { Playing, Bitten, GameOver };

struct Hit {
    CellPos pos;
    int score = 0;
};

struct Game {
    explicit Game(std::uint64_t seed);

    /// Plays one frame.
    void step(Input input);

    bool hasRock(CellPos pos) const { return rocks[pos] != 0; }
    int rockCount() const;

    Grid<std::uint8_t> rocks{kField.size()};
    std::vector<CellPos> brokenRocks;
    std::vector<Worm> worms;
    CellPos shooter = kShooterStart;
    std::vector<CellPos> shots;
    /// What was hit in the last frame.
    std::vector<Hit> hits;
    std::int64_t score = 0;
    int lives = kLives;
    Phase phase = Phase::Playing;
    /// Since the phase began.
    std::int64_t frames = 0;
    Random random;
};

} // namespace holm::sandworm
