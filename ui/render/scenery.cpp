#include "ui/render/cell_sprites.h"
#include "ui/render/paint_context.h"
#include "ui/render/pixels.h"

#include <QLineF>

namespace holm::render {
namespace {

/// How far ships and aircraft go from their port, in cells.
constexpr int kRange = 26;
constexpr int kSmallestWithSmoke = 10;
constexpr double kTurn = 2 * std::numbers::pi;

double fractionOf(double value) {
    return value - std::floor(value);
}

/// From 0 to 1, and again every `seconds`. Each place starts somewhere else.
double cycleAt(const PaintContext& context, CellPos pos, double seconds) {
    return fractionOf(context.scene.time / seconds + noiseAt(pos, 4) % 1024 / 1024.0);
}

class SceneryPainter {
public:
    explicit SceneryPainter(const PaintContext& context)
        : context_(context), atlas_(context.atlases.at(static_cast<int>(context.camera.cellSize))),
          near_(context.seen(5)) {}

    void paint() {
        std::vector<CellPos> hazards, chimneys, seaports, airports;
        for (const CellPos pos : context_.seen(kRange)) {
            const Cell cell = context_.map[pos];
            if (isHazard(cell.cover) && near_.contains(pos))
                hazards.push_back(pos);
            if (!cell.isAnchor())
                continue;
            const BuildingArt::Scenery scenery = artOf(context_.map.kindOf(cell.cover)).scenery;
            if (scenery == BuildingArt::Scenery::Ships)
                seaports.push_back(pos);
            else if (scenery == BuildingArt::Scenery::Aircraft)
                airports.push_back(pos);
            else if (scenery == BuildingArt::Scenery::Smoke && near_.contains(pos))
                chimneys.push_back(pos);
        }
        std::erase_if(chimneys, [&](CellPos pos) { return darkenIfUnpowered(pos); });
        for (const CellPos pos : seaports)
            paintShip(pos);
        for (const CellPos pos : hazards)
            paintHazard(pos);
        for (const CellPos pos : chimneys)
            paintSmoke(pos);
        for (const CellPos pos : airports) {
            paintPlane(pos);
            paintHelicopter(pos);
        }
    }

private:
    /// Says whether the building lacks power. If so, and it takes one cell, it is redrawn dark.
    bool darkenIfUnpowered(CellPos anchor) {
        if (!power_)
            power_ = context_.field(Overlay::Style::Power, near_);
        if (power_->at(anchor) != OverlayField::kDead)
            return false;
        if (const Cell cell = context_.map[anchor]; sideOf(cell.cover) == 1)
            spriteOfBuilding(atlas_, context_.map, anchor, cell, true)
                .draw(context_.painter, context_.pixelOf(anchor));
        return true;
    }

    void paintHazard(CellPos pos) {
        const Cover hazard = context_.map[pos].cover;
        const std::uint32_t noise = noiseAt(pos, 5);
        const QPointF place(pos.x, pos.y);
        const double time = context_.scene.time;
        const int variant = static_cast<int>(noise >> 8 & 3);
        if (hazard == Cover::Fire)
            context_.draw(place, atlas_.sprite(kFlames, {frameAt(time, 1.3, noise), variant}));
        else if (hazard == Cover::Flood)
            context_.draw(place, atlas_.sprite(kFloodRipples, {frameAt(time, 0.7, noise), variant}));
        else if (hasFalloutSign(pos))
            context_.draw(place, atlas_.sprite(kFalloutGlow, {frameAt(time, 0.7, noise)}));
    }

    void paintSmoke(CellPos anchor) {
        constexpr int kPuffs = 5;
        if (atlas_.cellSize() < kSmallestWithSmoke)
            return;
        const Cell cell = context_.map[anchor];
        const CellPos corner = anchor - cell.part();
        const bool isSmall = sideOf(cell.cover) == 1;
        Atlas& puffs = isSmall ? context_.atlases.at(atlas_.cellSize() / 2) : atlas_;
        double cycle = cycleAt(context_, anchor, 4.5);
        // The small picture has the same chimneys, and is cheap to draw for a building that is out of view.
        for (const Vent& vent :
             spriteOfBuilding(context_.atlases.at(Atlas::kSmallestDrawn), context_.map, anchor, cell).vents) {
            cycle += 0.37;
            const QPointF mouth = QPointF(corner.x, corner.y) + vent.at / kCell;
            for (int i = 0; i < kPuffs; ++i) {
                const double age = fractionOf(cycle + static_cast<double>(i) / kPuffs);
                const QPointF drift =
                    QPointF(0.9 * age * (0.4 + age), -0.08 - 0.85 * age) * (isSmall ? 0.42 : 1);
                context_.draw(mouth + drift,
                              puffs.sprite(kPuff, {static_cast<int>(age * kPuffAges), vent.isSteam}));
            }
        }
    }

    /// The longest straight stretch of open water that starts near a port.
    QLineF shippingLaneOf(CellPos port) const {
        constexpr int kFarthestStart = 9;
        const auto isOpen = [&](QPointF place) {
            const CellPos pos{static_cast<int>(std::floor(place.x())),
                              static_cast<int>(std::floor(place.y()))};
            return context_.map.cellOrSea(pos) == Cell{Ground::Water};
        };
        QLineF best;
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const QPointF way = QLineF::fromPolar(1, degrees).p2();
            const QPointF aside = 0.6 * QPointF(-way.y(), way.x());
            const auto at = [&](int step) { return QPointF(port.x + 1, port.y + 1) + way * step; };
            const auto isClear = [&](int step) {
                return isOpen(at(step) + aside) && isOpen(at(step) - aside);
            };
            int first = 2;
            while (first < kFarthestStart && !isClear(first))
                ++first;
            int end = first;
            while (end < first + 16 && isClear(end))
                ++end;
            if (end - first - 3 > best.length())
                best = {at(first + 1), at(end - 2)};
        }
        return best;
    }

    void paintShip(CellPos port) {
        const QLineF lane = shippingLaneOf(port);
        if (lane.isNull())
            return;
        const double angle = kTurn * cycleAt(context_, port, 50);
        const QPointF along = (lane.p2() - lane.p1()) / 2;
        const QPointF aside = QPointF(-along.y(), along.x()) * (0.8 / lane.length());
        context_.draw(lane.center() - along * std::cos(angle) + aside * std::sin(angle),
                      atlas_.sprite(kShip, {headingOf(along * std::sin(angle) + aside * std::cos(angle))}));
    }

    void paintAircraft(const SpriteSet<Aircraft>& set, QPointF place, QPointF way, double height,
                       int rotorFrame) {
        context_.draw(place + QPointF(0.1, 0.08) + QPointF(0.5, 0.26) * height,
                      atlas_.sprite(set, {.heading = headingOf(way), .isShadow = true}));
        context_.draw(place - QPointF(0, height), atlas_.sprite(set, {headingOf(way), rotorFrame}));
    }

    /// The plane takes off to the east, turns about over the north and lands again from the west.
    void paintPlane(CellPos airport) {
        constexpr double kStraight = 16, kRadius = 7, kBend = std::numbers::pi * kRadius;
        const QPointF runway = QPointF(airport.x - 1, airport.y - 1) + kRunwayMiddle / kCell;
        const double cycle = cycleAt(context_, airport, 26);
        const double flown = (cycle - 0.1 * std::sin(kTurn * cycle)) * 2 * (kStraight + kBend);
        // The second half of the circuit is the first, turned about its centre.
        const double shifted = std::fmod(flown + kStraight / 2, 2 * (kStraight + kBend));
        const double half = shifted < kStraight + kBend ? 1 : -1;
        const double along = std::fmod(shifted, kStraight + kBend);
        const double angle = std::max(along - kStraight, 0.0) / kRadius;
        const QPointF offset(std::min(along, kStraight) - kStraight / 2 + kRadius * std::sin(angle),
                             kRadius * std::cos(angle));
        const double fromRunway = std::min(flown, 2 * (kStraight + kBend) - flown);
        paintAircraft(kPlane, runway - QPointF(0, kRadius) + offset * half,
                      QPointF(std::cos(angle), -std::sin(angle)) * half,
                      std::clamp((fromRunway - 2) * 0.16, 0.0, 2.0), 0);
    }

    /// The helicopter circles its airport in wide loops.
    void paintHelicopter(CellPos airport) {
        const double angle = kTurn * cycleAt(context_, airport + CellPos{1, 0}, 120);
        const auto loop = [](double turn, double radius) {
            return QPointF(std::cos(turn), std::sin(turn)) * radius;
        };
        constexpr double kQuarter = kTurn / 4;
        paintAircraft(kHelicopter,
                      QPointF(airport.x + 2, airport.y + 2) + loop(angle, 11) + loop(-3 * angle, 6),
                      loop(angle + kQuarter, 11) - loop(-3 * angle + kQuarter, 18), 1.2,
                      frameAt(context_.scene.time, 2) % 3);
    }

    const PaintContext& context_;
    Atlas& atlas_;
    CellRect near_;
    std::optional<OverlayField> power_;
};

} // namespace

void paintScenery(const PaintContext& context) {
    SceneryPainter(context).paint();
}

} // namespace holm::render
