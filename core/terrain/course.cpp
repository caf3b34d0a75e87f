#include "core/terrain/course.h"

#include <bit>

namespace holm::terrain {
namespace {

int partWay(int from, int to, int part, int whole) {
    return from + static_cast<int>(std::int64_t{to - from} * part / std::max(1, whole));
}

Spot partWay(Spot from, Spot to, int part, int whole) {
    return {partWay(from.x, to.x, part, whole), partWay(from.y, to.y, part, whole)};
}

std::int64_t squaredDistance(Spot a, Spot b) {
    return std::int64_t{a.x - b.x} * (a.x - b.x) + std::int64_t{a.y - b.y} * (a.y - b.y);
}

CellPos cellOf(Spot spot) {
    static_assert(kFine == 1 << 6);
    return {spot.x >> 6, spot.y >> 6};
}

/// Calls `visit(spot, travelled)` at the start and then along the course. It returns the next stride.
template <typename Visit>
void walk(const Course& course, Visit visit) {
    int next = visit(course.front(), 0);
    int passed = 0;
    for (std::size_t i = 1; i < course.size(); ++i) {
        const int leg = distance(course[i - 1], course[i]);
        while (next <= passed + leg)
            next += visit(partWay(course[i - 1], course[i], next - passed, leg), next);
        passed += leg;
    }
}

/// Chaikin's corner cutting.
Course rounded(const Course& course) {
    Course round{course.front()};
    for (std::size_t i = 1; i < course.size(); ++i)
        for (const int quarters : {1, 3})
            round.push_back(partWay(course[i - 1], course[i], quarters, 4));
    round.push_back(course.back());
    return round;
}

} // namespace

int squareRoot(std::int64_t number) {
    std::int64_t root = std::int64_t{1} << (std::bit_width(static_cast<std::uint64_t>(number)) + 1) / 2;
    while (root * root > number)
        root = (root + number / root) / 2;
    return static_cast<int>(root);
}

int distance(Spot a, Spot b) {
    return squareRoot(squaredDistance(a, b));
}

int lengthOf(const Course& course) {
    int length = 0;
    for (std::size_t i = 1; i < course.size(); ++i)
        length += distance(course[i - 1], course[i]);
    return length;
}

int meanSide(MapSize size) {
    return squareRoot(size.area());
}

CellPos randomStep(int length, Random& random) {
    for (;;) {
        const Spot spot{random.between(-100, 100), random.between(-100, 100)};
        if (const int reach = distance({}, spot); reach >= 50 && reach <= 100)
            return {spot.x * length / reach, spot.y * length / reach};
    }
}

Course wind(const Course& rough, int bend, Random& random, Swing swing) {
    Course turns;
    // Each turn has dice of its own, so that a course keeps its shape while its end is dragged on.
    const std::uint64_t seed = random.next();
    Random strides = Random::seeded(seed);
    const int lastTurn = lengthOf(rough) - bend * kFine / 2;
    walk(rough, [&](Spot spot, int travelled) {
        if (travelled == 0 || travelled < lastTurn)
            turns.push_back(spot);
        return bend * strides.between(kFine * 2 / 3, kFine * 3 / 2);
    });
    turns.push_back(rough.back());

    Course course = turns;
    for (std::size_t i = 1; i + 1 < turns.size(); ++i) {
        const int aside = (Random::seeded(seed + i).between(2, 26) + (swing == Swing::Wide ? 12 : 0)) *
                          ((seed + i) % 2 == 0 ? 1 : -1);
        course[i].x += (turns[i + 1].y - turns[i - 1].y) * aside / 100;
        course[i].y -= (turns[i + 1].x - turns[i - 1].x) * aside / 100;
    }
    for (int leg = bend; leg > 1; leg /= 2)
        course = rounded(course);
    return course;
}

std::vector<CellPos> cellsAlong(const Course& course, int firstRadius, int lastRadius) {
    const int length = lengthOf(course);
    std::vector<CellPos> cells{cellOf(course.front())};
    CellPos thread = cells.front();
    Spot lastSpot;
    std::int64_t lastReach = -1;
    const auto stamp = [&](Spot spot, int travelled) {
        const CellPos middle = cellOf(spot);
        // However thin the stroke, its middle is unbroken.
        while (thread != middle) {
            const CellPos gap = middle - thread;
            if (std::abs(gap.x) > std::abs(gap.y))
                thread.x += gap.x > 0 ? 1 : -1;
            else
                thread.y += gap.y > 0 ? 1 : -1;
            cells.push_back(thread);
        }
        const int radius = partWay(firstRadius, lastRadius, travelled, length);
        const std::int64_t reach = std::int64_t{radius} * radius;
        for (const CellPos pos : CellRect::square(middle).grown(radius / kFine + 1))
            if (squaredDistance(centreOf(pos), spot) <= reach &&
                squaredDistance(centreOf(pos), lastSpot) > lastReach)
                cells.push_back(pos);
        lastSpot = spot;
        lastReach = reach;
        return std::max(kFine / 2, radius / 4);
    };
    walk(course, stamp);
    stamp(course.back(), length);
    return cells;
}

} // namespace holm::terrain
