#include "core/sandworm/game.h"

#include <QTest>

using namespace holm;
using namespace holm::sandworm;

namespace {

using Cells = std::vector<CellPos>;

/// No rocks but these.
Game gameWith(Worm worm, const Cells& rocks = {}) {
    Game game(1);
    game.rocks = Grid<std::uint8_t>(kField.size());
    for (const CellPos rock : rocks)
        game.rocks[rock] = 1;
    game.worms = {std::move(worm)};
    return game;
}

void play(Game& game, int frames, Input input = {}) {
    for (; frames > 0; --frames)
        game.step(input);
}

CellPos headAfterAMove(Game& game) {
    play(game, 2);
    return game.worms.front().segments.front();
}

Game bittenGame(int lives) {
    Game game = gameWith({{{19, 49}}});
    game.lives = lives;
    game.score = 70;
    play(game, 2);
    return game;
}

} // namespace

class SandwormTest : public QObject {
    Q_OBJECT

private slots:
    void aGameStartsWithAHundredRocks() {
        for (int seed = 0; seed < 20; ++seed) {
            const Game game(seed);
            QCOMPARE(game.rockCount(), 100);
            for (const CellPos pos : kField)
                QVERIFY(!game.hasRock(pos) || (pos.x <= 39 && pos.y >= 1 && pos.y <= 46));
        }
        QVERIFY(Game(1).rocks == Game(1).rocks && Game(1).rocks != Game(2).rocks);
    }

    void theWormAndTheShooterStartInPlace() {
        const Game game(1);
        QVERIFY((game.rocks.size() == MapSize{41, 50}));
        QCOMPARE(game.worms.size(), 1U);
        QCOMPARE(game.worms[0].segments.size(), 20U);
        for (int i = 0; i < 20; ++i)
            QVERIFY((game.worms[0].segments[i] == CellPos{19 - i, 0}));
        QVERIFY((game.worms[0].heading == CellPos{1, 1} && game.shooter == CellPos{20, 49}));
        QCOMPARE(game.lives, 3);
    }

    void theWormMovesEverySecondFrame() {
        Game game(1);
        for (int frame = 1; frame <= 8; ++frame) {
            game.step({});
            QCOMPARE(game.worms[0].segments[0].x, 19 + frame / 2);
        }
    }

    void aWallTurnsTheHeadAndTheBodyFollows() {
        Game game = gameWith({{{40, 3}, {39, 3}, {38, 3}}});
        play(game, 4);
        QVERIFY((game.worms[0].segments == Cells{{39, 4}, {40, 4}, {40, 3}}));
    }

    void aRockTurnsTheHead() {
        Game game = gameWith({{{10, 3}}}, {{11, 3}});
        QVERIFY((headAfterAMove(game) == CellPos{10, 4}));
        QVERIFY((headAfterAMove(game) == CellPos{9, 4}));
    }

    void theWormTurnsUpAtRow49AndDownAtRow39() {
        Game bottom = gameWith({{{40, 49}}});
        QCOMPARE(headAfterAMove(bottom).y, 48);
        Game rising = gameWith({{{40, 40}}, {1, -1}});
        QCOMPARE(headAfterAMove(rising).y, 39);
        Game top = gameWith({{{40, 39}}, {1, -1}});
        QCOMPARE(headAfterAMove(top).y, 40);
    }

    void theShooterKeepsToItsRowsAndOffRocks() {
        Game game = gameWith({{{0, 0}}}, {{7, 44}});
        game.step({{-5, 3}});
        QVERIFY((game.shooter == CellPos{0, 40}));
        game.step({{90, 90}});
        QVERIFY((game.shooter == CellPos{40, 49}));
        game.step({{7, 44}});
        QVERIFY((game.shooter == CellPos{40, 49}));
    }

    void twoShotsAtMostRiseARowAFrameAndLeaveAtTheTop() {
        Game game = gameWith({{{30, 5}}});
        play(game, 5, {{2, 49}, true});
        QVERIFY((game.shots == Cells{{2, 43}, {2, 44}}));
        play(game, 45);
        QVERIFY(game.shots.empty());
    }

    void aRockScoresThreeAndBreaks() {
        Game game(1);
        game.rocks[{20, 48}] = 1;
        game.step({.fires = true});
        QCOMPARE(game.score, 3);
        QVERIFY(!game.hasRock({20, 48}) && game.shots.empty());
    }

    void brokenRocksGrowBackOneAFrameUpToFifty() {
        Game game = gameWith({{{0, 0}}});
        for (const CellPos pos : CellRect{0, 10, 30, 2})
            game.brokenRocks.push_back(pos);
        play(game, 10);
        QCOMPARE(game.rockCount(), 10);
        play(game, 60);
        QCOMPARE(game.rockCount(), 50);
        for (const CellPos pos : kField)
            QVERIFY(!game.hasRock(pos) || (pos.x < 30 && pos.y / 2 == 5));
    }

    void aBodyScoresTenAndSplitsTheWorm() {
        Game game = gameWith({{{5, 9}, {6, 9}, {7, 9}, {8, 9}}, {-1, 1}});
        game.shots = {{6, 9}};
        game.step({});
        QCOMPARE(game.score, 10);
        QVERIFY(game.hasRock({6, 9}));
        QCOMPARE(game.worms.size(), 2U);
        QVERIFY((game.worms[0].segments == Cells{{5, 9}} && game.worms[1].segments == Cells{{7, 9}, {8, 9}}));
        QVERIFY((game.worms[1].heading == CellPos{-1, 1}));
    }

    void aHeadScoresFiftyAndTheNextTakesOver() {
        Game game = gameWith({{{6, 9}, {5, 9}}});
        game.shots = {{6, 9}};
        game.step({});
        QCOMPARE(game.score, 50);
        QVERIFY(game.hasRock({6, 9}));
        QVERIFY((game.worms.size() == 1 && game.worms[0].segments == Cells{{5, 9}}));
    }

    void aNewWormFollowsTheLastSegment() {
        Game game = gameWith({{{6, 9}}});
        game.shots = {{6, 9}};
        game.step({});
        QVERIFY(game.worms.size() == 1 && game.worms[0].segments == Game(1).worms[0].segments);
    }

    void theWormMovesFirstThenTheShooterThenShotsThenContact() {
        Game walksIntoShot = gameWith({{{5, 9}}});
        walksIntoShot.step({});
        walksIntoShot.shots = {{6, 9}};
        walksIntoShot.step({});
        QCOMPARE(walksIntoShot.score, 50);

        Game dodged = gameWith({{{19, 49}}});
        dodged.step({});
        dodged.step({{25, 45}});
        QCOMPARE(dodged.lives, 3);

        Game shotInTime = gameWith({{{10, 45}}});
        shotInTime.shots = {{10, 45}};
        shotInTime.step({{10, 45}});
        QCOMPARE(shotInTime.lives, 3);
    }

    void aBiteCostsALifePausesASecondAndRestartsTheWorm() {
        Game game = bittenGame(3);
        QCOMPARE(game.lives, 2);
        play(game, 58, {{0, 40}, true});
        QVERIFY(game.phase == Phase::Bitten && game.shooter == kShooterStart && game.shots.empty());
        game.step({});
        QVERIFY(game.phase == Phase::Playing && game.worms[0].segments == Game(1).worms[0].segments);
        QCOMPARE(game.score, 70);
    }

    void gameOverShowsForFiveSecondsAndANewGameStarts() {
        Game game = bittenGame(1);
        play(game, 293);
        QVERIFY(game.phase == Phase::GameOver && game.score == 70);
        game.step({});
        QVERIFY(game.phase == Phase::Playing && game.score == 0 && game.lives == 3 &&
                game.rockCount() == 100);
    }

    void randomPlayStaysOnTheField() {
        Game game(5);
        Random random = Random::seeded(5);
        for (int frame = 0; frame < 50'000; ++frame) {
            game.step({{random.between(-2, 43), random.between(35, 52)}, random.oneIn(5)});
            for (const Worm& worm : game.worms)
                QVERIFY(std::ranges::all_of(worm.segments, [](CellPos pos) { return kField.contains(pos); }));
            QVERIFY(!game.worms.empty() && game.shots.size() <= 2);
        }
    }
};

QTEST_GUILESS_MAIN(SandwormTest)
#include "sandworm_test.moc"
