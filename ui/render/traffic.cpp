// Cars and trains keep no state. Each sets out from a cell of its own at fixed times, takes turns that
// follow from that cell and time, and fades away; so its place is a function of the clock.

#include "ui/render/art/sprite_sets.h"
#include "ui/render/paint_context.h"
#include "ui/render/pixels.h"

namespace holm::render {
namespace {

constexpr int kSmallestWithCars = 10;
/// In cells, and cells a second.
constexpr int kCarTrip = 7, kTrainTrip = 33;
constexpr double kCarSpeed = 1.3, kTrainSpeed = 2.6;
/// Of the traffic overlay: the shade that would fill both lanes, and the least that any traffic counts as.
constexpr unsigned kShadeOfFullRoad = 320, kLeastShade = 32;
constexpr double kLane = 0.165;
constexpr int kCarriages = 4;
constexpr double kCarriageLength = 0.72;
/// Along a straight line, a train sets out from every so many cells.
constexpr int kTrainSpacing = 11;

struct Pose {
    QPointF place;
    QPointF way;
};

/// Follows a network from cell to cell, mostly straight on.
class Walker {
public:
    /// It comes in by one of the `favoured` sides, if it can.
    Walker(const Map& map, Network network, CellPos start, std::uint32_t seed, int favoured = 0)
        : map_(map), network_(network), random_{seed}, pos_(start) {
        const int links = map.links(start, network);
        isStuck_ = links == 0;
        if (isStuck_)
            return;
        entry_ = anySide((links & favoured) != 0 ? links & favoured : links);
        chooseExit(links);
    }

    bool isStuck() const { return isStuck_; }
    CellPos pos() const { return pos_; }

    /// `distance` is in cells from the start, and may only grow from call to call. Traffic keeps right.
    Pose poseAt(double distance, double lane) {
        for (; steps_ + 1 <= distance; ++steps_) {
            pos_ = pos_ + kSides[exit_];
            entry_ = exit_ ^ 2;
            chooseExit(map_.links(pos_, network_));
        }
        const double t = distance - steps_;
        const QPointF from = 0.5 * QPointF(kSides[entry_].x, kSides[entry_].y);
        const QPointF to = 0.5 * QPointF(kSides[exit_].x, kSides[exit_].y);
        const QPointF middle(pos_.x + 0.5, pos_.y + 0.5);
        if (entry_ == exit_) {
            const QPointF right(2 * from.y(), -2 * from.x());
            const double sine = std::sin(std::numbers::pi * t);
            const double cosine = std::cos(std::numbers::pi * t);
            return {middle + from * (1 - 1.2 * sine) + right * lane * cosine,
                    -from * cosine - right * lane * sine};
        }
        const QPointF way = to * t - from * (1 - t);
        const QPointF right = QPointF(-way.y(), way.x()) / std::sqrt(QPointF::dotProduct(way, way));
        return {middle + from * (1 - t) * (1 - t) + to * t * t + right * lane, way};
    }

private:
    int anySide(int sides) {
        int side = random_.below(4);
        while ((sides >> side & 1) == 0)
            side = (side + 1) % 4;
        return side;
    }

    void chooseExit(int links) {
        const int onward = links & ~(1 << entry_);
        const int ahead = entry_ ^ 2;
        exit_ = onward == 0                                       ? entry_
                : (onward >> ahead & 1) != 0 && !random_.oneIn(3) ? ahead
                                                                  : anySide(onward);
    }

    const Map& map_;
    Network network_;
    Random random_;
    CellPos pos_;
    int entry_ = 0;
    int exit_ = 0;
    int steps_ = 0;
    bool isStuck_ = false;
};

struct Trip {
    /// New for each trip.
    std::uint32_t seed;
    double distance;
    double opacity;

    Trip(CellPos home, int slot, double travelled, int length, int gap) {
        // Head starts are multiples of `gap`, plus half a cell in slot 1, so that vehicles do not overlap.
        const double total = travelled + noiseAt(home, slot) % (length / gap) * gap + 0.5 * slot + 0.3;
        const double number = std::floor(total / length);
        seed = noiseAt(home, 8 + slot + 2 * static_cast<int>(std::fmod(number, 1e6)));
        distance = total - number * length;
        opacity = std::min(2.5 * std::min(distance, length - distance), 1.0);
    }
};

void paintCars(const PaintContext& context, Atlas& atlas) {
    const CellRect area = context.seen(kCarTrip);
    const OverlayField traffic = context.field(Overlay::Style::Traffic, area);
    for (const CellPos block : traffic.shades.bounds()) {
        const unsigned density = traffic.shades[block];
        if (density <= OverlayField::kLowest)
            continue;
        for (const CellPos home :
             CellRect::square(traffic.cornerOf(block), traffic.blockSide).intersected(area)) {
            for (int slot = 0; slot < 2 && context.map[home].has(Network::Road); ++slot) {
                const Trip trip(home, slot, context.scene.time * kCarSpeed, kCarTrip, 1);
                // The busiest roads have a car and a half to a cell, and the quietest one in five cells.
                if (trip.seed % kShadeOfFullRoad >= std::max(density, kLeastShade))
                    continue;
                Walker walker(context.map, Network::Road, home, trip.seed);
                if (walker.isStuck())
                    continue;
                const Pose pose = walker.poseAt(trip.distance, kLane);
                context.painter.setOpacity(trip.opacity);
                const int heading = (headingOf(pose.way) + 1) / 3 * 3 % kHeadings;
                context.draw(pose.place,
                             atlas.sprite(kCar, {heading, static_cast<int>(trip.seed >> 16 & 7)}));
            }
        }
    }
}

void paintTrain(const PaintContext& context, Atlas& atlas, CellPos home) {
    const Trip trip(home, 0, context.scene.time * kTrainSpeed, kTrainTrip, kTrainSpacing);
    // All trains run the same way for a minute, so that they seldom meet head on.
    const bool isDown = std::fmod(context.scene.time - trip.distance / kTrainSpeed + 100, 120) < 60;
    Walker walker(context.map, Network::Rail, home, trip.seed, isDown ? kNorth | kWest : kSouth | kEast);
    if (walker.isStuck() || trip.seed % 4 != 0)
        return;
    context.painter.setOpacity(trip.opacity);
    for (int i = 0; i < kCarriages; ++i) {
        const Pose pose = walker.poseAt(trip.distance + i * kCarriageLength, 0);
        context.draw(pose.place,
                     atlas.sprite(i == kCarriages - 1 ? kEngine : kCarriage, {headingOf(pose.way)}));
    }
}

} // namespace

void paintTraffic(const PaintContext& context) {
    Atlas& atlas = context.atlases.at(static_cast<int>(context.camera.cellSize));
    if (atlas.cellSize() >= kSmallestWithCars)
        paintCars(context, atlas);
    const CellRect area = context.seen(kTrainTrip + kCarriages);
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x + (kTrainSpacing - (area.x + 3 * y) % kTrainSpacing) % kTrainSpacing;
             x < area.right(); x += kTrainSpacing)
            if (context.map[{x, y}].has(Network::Rail))
                paintTrain(context, atlas, {x, y});
    context.painter.setOpacity(1);
}

} // namespace holm::render
