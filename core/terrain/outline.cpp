#include "core/terrain/outline.h"

namespace holm::terrain {
namespace {

/// How likely a place is to be water. The scale is about 0 to kWet; only the order counts.
using Wetness = std::function<int(CellPos)>;
constexpr int kWet = 1000;

struct Landform {
    Wetness wetness;
    /// How much chance is added to the wetness of each seed.
    int chance = kWet;
    /// The seeds along a side of the coarsest lattice.
    int across = 7;
};

int cellsApart(CellPos a, CellPos b) {
    return distance(centreOf(a), centreOf(b)) / kFine;
}

/// 0 in the middle and kWet at the rim, in the shape of a rounded square.
int offshore(CellPos pos, MapSize size) {
    const int shortSide = std::min(size.width, size.height);
    const auto out = [&](int at, int side) {
        // A long map has a long middle.
        const int span = std::min(side, 2 * shortSide);
        return std::max(0, span - 2 * std::min(at, side - 1 - at)) * kWet / span;
    };
    const Spot away{out(pos.x, size.width), out(pos.y, size.height)};
    return (2 * distance({}, away) + std::max(away.x, away.y)) / 3;
}

Landform island(MapSize size, Random& random) {
    // Bays reach in from the rim, and leave peninsulas between them.
    std::vector<CellPos> bays(random.between(2, 4));
    for (CellPos& bay : bays) {
        const CellPos step = randomStep(random.between(24, 42), random);
        bay = {size.width * (50 + step.x) / 100, size.height * (50 + step.y) / 100};
    }
    const int reach = std::min(size.width, size.height) / 4;
    return {[=](CellPos pos) {
                int wetness = offshore(pos, size);
                for (const CellPos bay : bays)
                    wetness += std::max(0, reach - cellsApart(pos, bay)) * kWet * 2 / 3 / reach;
                return wetness;
            },
            kWet * 2 / 5, 9};
}

Landform archipelago(MapSize size, Random& random) {
    struct Isle {
        CellPos middle;
        int radius;
    };
    const int side = meanSide(size);
    const int count = std::min(side / 8, random.between(2, 4) + squareRoot(side) / 2);
    const int usual = std::max(2, side * 3 / squareRoot(80 * count));
    std::vector<Isle> isles;
    for (int i = 0; i < count; ++i) {
        Isle best{{}, i == 0 ? usual * 3 / 2 : std::max(1, usual * random.between(45, 120) / 100)};
        const int marginX = std::min(size.width / 3, best.radius + side / 16);
        const int marginY = std::min(size.height / 3, best.radius + side / 16);
        for (int tries = 0, mostRoom = -side; tries < 12; ++tries) {
            const CellPos pos{random.between(marginX, size.width - 1 - marginX),
                              random.between(marginY, size.height - 1 - marginY)};
            int room = side;
            for (const Isle& other : isles)
                room = std::min(room, cellsApart(pos, other.middle) - other.radius);
            if (room > mostRoom) {
                mostRoom = room;
                best.middle = pos;
            }
        }
        isles.push_back(best);
    }
    return {[=](CellPos pos) {
                std::array<int, 2> nearest{100 * kWet, 100 * kWet};
                for (const Isle& isle : isles) {
                    const int away = (cellsApart(pos, isle.middle) - isle.radius) * kWet / usual;
                    nearest = {std::min(nearest[0], away), std::clamp(away, nearest[0], nearest[1])};
                }
                // A strait runs where two isles are equally near.
                return nearest[0] + 4 * std::max(0, kWet * 3 / 4 - (nearest[1] - nearest[0]));
            },
            kWet * 2 / 3, 10 + count};
}

Landform continent(MapSize size, Random& random) {
    const CellPos seaward = randomStep(kWet, random);
    return {[=](CellPos pos) { return pos.x * seaward.x / size.width + pos.y * seaward.y / size.height; },
            kWet / 2};
}

/// Also lays the great river, and takes its water from the outline's.
Landform riverMouth(const Settings& settings, Outline& outline, Random& random) {
    const MapSize size = settings.size;
    const bool runsAcross = random.below(size.width + size.height) < size.width;
    const int run = runsAcross ? size.width : size.height;
    const int breadth = runsAcross ? size.height : size.width;
    const int side = std::min(run, breadth);
    const bool isReversed = random.oneIn(2);
    const auto crossing = [&](int along) {
        const CellPos pos{isReversed ? run - 1 - along : along, breadth * random.between(22, 78) / 100};
        return runsAcross ? pos : CellPos{pos.y, pos.x};
    };
    const CellPos source = crossing(-side / 12);
    const CellPos mouth = crossing(run - 1);
    Course course = wind({centreOf(source), centreOf(mouth)}, std::max(4, side / 3), random, Swing::Wide);
    course = wind(course, std::max(6, side / (side > 200 ? 9 : 6)), random, Swing::Wide);
    if (side > 200)
        course = wind(course, side / 18, random);

    const std::int64_t water = std::int64_t{size.area()} * outline.stillWater / 1000;
    const auto affordable = static_cast<int>(water * kFine * kFine / 3 / std::max(kFine, lengthOf(course)));
    const int radius = std::min(affordable, kFine * squareRoot(side * 100) / 30);
    outline.greatRiver = cellsAlong(course, radius * 2 / 3, radius * 4 / 3);
    const std::int64_t area = std::int64_t{lengthOf(course)} * radius * 3 / 2 / kFine / kFine;
    outline.stillWater -= static_cast<int>(area * 1000 / size.area());
    return {[=](CellPos pos) { return -cellsApart(pos, mouth) * kWet / side; }, kWet / 4};
}

Landform landformOf(const Settings& settings, Outline& outline, Random& random) {
    switch (settings.preset) {
    case Preset::Island: return island(settings.size, random);
    case Preset::Archipelago: return archipelago(settings.size, random);
    case Preset::Continent: return continent(settings.size, random);
    case Preset::River: return riverMouth(settings, outline, random);
    case Preset::Flat:
    case Preset::Sea: break;
    }
    return {[](CellPos) { return 0; }};
}

} // namespace

Outline drawOutline(const Settings& settings, Random& random) {
    const MapSize size = settings.size;
    Outline outline{.stillWater = settings.water * 10 - riverAllowance(settings)};
    const Landform landform = landformOf(settings, outline, random);
    const int widest = std::min(size.width, size.height) / 5;
    const int usual = meanSide(size) / landform.across;
    outline.spacing = std::min(widest, std::max(usual, usual * settings.spacing / Settings{}.spacing));
    outline.spacing = std::max(outline.spacing, 2);

    std::vector<std::pair<int, CellPos>> ranked;
    for (const Seed& seed : lattice(size, outline.spacing, random))
        ranked.emplace_back(landform.wetness(seed.pos) + random.below(landform.chance), seed.pos);
    std::ranges::stable_sort(ranked, {}, &std::pair<int, CellPos>::first);
    const std::size_t dry = ranked.size() * (1000 - outline.stillWater) / 1000;
    for (std::size_t i = 0; i < ranked.size(); ++i)
        outline.seeds.push_back({ranked[i].second, i < dry ? Ground::Grass : Ground::Water});

    const int margin = townSide(size) * (hasSeaRim(settings.preset) ? 5 : 2) / 4;
    const CellPos driest = ranked.front().second;
    outline.heart = {std::clamp(driest.x, margin, size.width - 1 - margin),
                     std::clamp(driest.y, margin, size.height - 1 - margin)};
    return outline;
}

} // namespace holm::terrain
