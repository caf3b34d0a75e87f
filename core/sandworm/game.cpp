#include "core/sandworm/game.h"

namespace holm::sandworm {
namespace {

Worm newWorm() {
    Worm worm;
    for (int x = kSegments - 1; x >= 0; --x)
        worm.segments.push_back({x, 0});
    return worm;
}

void crawl(Worm& worm, const Game& game) {
    const CellPos head = worm.segments.front();
    CellPos next{head.x + worm.heading.x, head.y};
    if (!kField.contains(next) || game.hasRock(next)) {
        worm.heading.x = -worm.heading.x;
        if (head.y == kField.bottom() - 1)
            worm.heading.y = -1;
        else if (head.y <= kWormCeiling)
            worm.heading.y = 1;
        next = {head.x, head.y + worm.heading.y};
    }
    std::shift_right(worm.segments.begin(), worm.segments.end(), 1);
    worm.segments.front() = next;
}

void moveShooter(Game& game, CellPos aim) {
    const CellPos pos{std::clamp(aim.x, kShooterArea.x, kShooterArea.right() - 1),
                      std::clamp(aim.y, kShooterArea.y, kShooterArea.bottom() - 1)};
    if (!game.hasRock(pos))
        game.shooter = pos;
}

/// Returns the score, which is 0 if no segment is there.
int hitWorm(Game& game, CellPos pos) {
    for (Worm& worm : game.worms) {
        const auto segment = std::ranges::find(worm.segments, pos);
        if (segment == worm.segments.end())
            continue;
        const int score = segment == worm.segments.begin() ? kHeadScore : kBodyScore;
        Worm tail{{segment + 1, worm.segments.end()}, worm.heading};
        worm.segments.erase(segment, worm.segments.end());
        game.worms.push_back(std::move(tail));
        std::erase_if(game.worms, [](const Worm& each) { return each.segments.empty(); });
        game.rocks[pos] = 1;
        std::erase(game.brokenRocks, pos);
        return score;
    }
    return 0;
}

int hitRock(Game& game, CellPos pos) {
    if (!game.hasRock(pos))
        return 0;
    game.rocks[pos] = 0;
    game.brokenRocks.push_back(pos);
    return kRockScore;
}

void moveShots(Game& game) {
    std::vector<CellPos> flying;
    for (const CellPos shot : game.shots) {
        int score = hitWorm(game, shot);
        if (score == 0)
            score = hitRock(game, shot);
        game.score += score;
        if (score > 0)
            game.hits.push_back({shot, score});
        else if (shot.y > 0)
            flying.push_back({shot.x, shot.y - 1});
    }
    game.shots = std::move(flying);
}

void regrowRock(Game& game) {
    if (game.brokenRocks.empty() || game.rockCount() >= kFewestRocks)
        return;
    const auto rock = game.brokenRocks.begin() + game.random.below(static_cast<int>(game.brokenRocks.size()));
    game.rocks[*rock] = 1;
    game.brokenRocks.erase(rock);
}

bool isBitten(const Game& game) {
    return std::ranges::any_of(
        game.worms, [&](const Worm& worm) { return std::ranges::count(worm.segments, game.shooter) > 0; });
}

void begin(Game& game, Phase phase) {
    game.phase = phase;
    game.frames = 0;
    game.shots.clear();
}

void play(Game& game, Input input) {
    if (game.frames % 2 == 0)
        for (Worm& worm : game.worms)
            crawl(worm, game);
    moveShooter(game, input.aim);
    if (input.fires && std::ssize(game.shots) < kMostShots)
        game.shots.push_back({game.shooter.x, game.shooter.y - 1});
    moveShots(game);
    regrowRock(game);
    if (game.worms.empty())
        game.worms = {newWorm()};
    if (isBitten(game))
        begin(game, --game.lives > 0 ? Phase::Bitten : Phase::GameOver);
}

} // namespace

Game::Game(std::uint64_t seed) : worms{newWorm()}, random(Random::seeded(seed)) {
    while (rockCount() < kFirstRocks)
        rocks[kFirstRockArea.topLeft() +
              CellPos{random.below(kFirstRockArea.width), random.below(kFirstRockArea.height)}] = 1;
}

void Game::step(Input input) {
    hits.clear();
    ++frames;
    if (phase == Phase::Playing) {
        play(*this, input);
    } else if (phase == Phase::Bitten && frames == kBittenFrames) {
        worms = {newWorm()};
        begin(*this, Phase::Playing);
    } else if (frames == kGameOverFrames) {
        *this = Game(random.next());
    }
}

int Game::rockCount() const {
    return static_cast<int>(std::ranges::count(rocks.values(), 1));
}

} // namespace holm::sandworm
