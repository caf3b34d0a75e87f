#include "ui/render/looks.h"
#include "ui/render/motion.h"
#include "ui/render/pixels.h"
#include "ui/render/stage.h"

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
double cycleAt(const Stage& stage, CellPos pos, double seconds) {
    return fractionOf(stage.scene.time / seconds + noiseAt(pos, 4) % 1024 / 1024.0);
}

class SceneryPainter {
public:
    explicit SceneryPainter(const Stage& stage)
        : stage_(stage), atlas_(stage.atlases.at(static_cast<int>(stage.camera.cellSize))),
          near_(stage.seen(5)) {}

    void paint() {
        std::vector<CellPos> hazards, smokers, seaports, airports;
        for (const CellPos pos : stage_.seen(kRange)) {
            const Cell cell = stage_.map[pos];
            if (isHazard(cell.cover) && near_.contains(pos))
                hazards.push_back(pos);
            if (!cell.isAnchor())
                continue;
            const BuildingArt::Scenery scenery = artOf(stage_.map.kindOf(cell.cover)).scenery;
            if (scenery == BuildingArt::Scenery::Ships)
                seaports.push_back(pos);
            else if (scenery == BuildingArt::Scenery::Aircraft)
                airports.push_back(pos);
            else if (scenery == BuildingArt::Scenery::Smoke && near_.contains(pos))
                smokers.push_back(pos);
        }
        std::erase_if(smokers, [&](CellPos pos) { return !paintIfLive(pos); });
        for (const CellPos pos : seaports)
            paintShip(pos);
        for (const CellPos pos : hazards)
            paintHazard(pos);
        for (const CellPos pos : smokers)
            paintSmoke(pos);
        for (const CellPos pos : airports) {
            paintPlane(pos);
            paintHelicopter(pos);
        }
    }

private:
    /// Says whether the building has power. One of a single cell without it is drawn dark.
    bool paintIfLive(CellPos anchor) {
        if (!power_)
            power_ = stage_.field(Overlay::Style::Power, near_);
        if (power_->at(anchor) != OverlayField::kDead)
            return true;
        if (const Cell cell = stage_.map[anchor]; sideOf(cell.cover) == 1) {
            Picture picture = pictureOfBuilding(stage_.map, anchor, cell);
            picture.look.style = 1;
            atlas_.draw(stage_.painter, stage_.pixelOf(anchor), *picture.motif, picture.look);
        }
        return false;
    }

    void draw(QPointF place, const Motif& motif, Look look) {
        atlas_.draw(stage_.painter, stage_.pixelOf(place), motif, look);
    }

    void paintHazard(CellPos pos) {
        const Cover hazard = stage_.map[pos].cover;
        const std::uint32_t noise = noiseAt(pos, 5);
        const QPointF place(pos.x, pos.y);
        const double time = stage_.scene.time;
        if (hazard == Cover::Fire)
            draw(place, kFlames, {frameAt(time, 1.3, noise), 0, static_cast<int>(noise >> 8 & 3)});
        else if (hazard == Cover::Flood)
            draw(place, kFloodRipples, {frameAt(time, 0.7, noise), 0, static_cast<int>(noise >> 8 & 3)});
        else if (pictureOfCover(pos, hazard).look.form == 1)
            draw(place, kFalloutGlow, {frameAt(time, 0.7, noise)});
    }

    void paintSmoke(CellPos anchor) {
        constexpr int kPuffs = 5;
        if (atlas_.cellSize() < kSmallestWithSmoke)
            return;
        const Cell cell = stage_.map[anchor];
        const CellPos corner = anchor - cell.part();
        const auto [motif, look] = pictureOfBuilding(stage_.map, anchor, cell);
        const bool isSmall = sideOf(cell.cover) == 1;
        Atlas& puffs = isSmall ? stage_.atlases.at(atlas_.cellSize() / 2) : atlas_;
        double cycle = cycleAt(stage_, anchor, 4.5);
        // The small picture has the same chimneys, and is cheap to draw for a building that is out of view.
        for (const Vent& vent : stage_.atlases.at(Atlas::kSmallestDrawn).sprite(*motif, look).vents) {
            cycle += 0.37;
            const QPointF mouth = QPointF(corner.x, corner.y) + vent.at / kCell;
            for (int i = 0; i < kPuffs; ++i) {
                const double age = fractionOf(cycle + static_cast<double>(i) / kPuffs);
                const QPointF drift =
                    QPointF(0.9 * age * (0.4 + age), -0.08 - 0.85 * age) * (isSmall ? 0.42 : 1);
                puffs.draw(stage_.painter, stage_.pixelOf(mouth + drift), kPuff,
                           {static_cast<int>(age * kPuffAges), vent.isSteam ? 1 : 0});
            }
        }
    }

    /// The longest straight stretch of open water that starts near a port.
    QLineF fairwayOf(CellPos port) const {
        constexpr int kFarthestStart = 9;
        const auto isOpen = [&](QPointF place) {
            const CellPos pos{static_cast<int>(std::floor(place.x())),
                              static_cast<int>(std::floor(place.y()))};
            return stage_.map.cellOrSea(pos) == Cell{Ground::Water};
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
        const QLineF fairway = fairwayOf(port);
        if (fairway.isNull())
            return;
        const double angle = kTurn * cycleAt(stage_, port, 50);
        const QPointF along = (fairway.p2() - fairway.p1()) / 2;
        const QPointF aside = QPointF(-along.y(), along.x()) * (0.8 / fairway.length());
        draw(fairway.center() - along * std::cos(angle) + aside * std::sin(angle), kShip,
             {headingOf(along * std::sin(angle) + aside * std::cos(angle))});
    }

    void paintAircraft(const Motif& motif, QPointF place, QPointF way, double height, int variant) {
        draw(place + QPointF(0.1, 0.08) + QPointF(0.5, 0.26) * height, motif, {headingOf(way), 1});
        draw(place - QPointF(0, height), motif, {headingOf(way), 0, variant});
    }

    /// It rolls east along the runway, climbs, turns about over the north and comes in again from the west.
    void paintPlane(CellPos airport) {
        constexpr double kStraight = 16, kRadius = 7, kBend = std::numbers::pi * kRadius;
        const QPointF runway = QPointF(airport.x - 1, airport.y - 1) + kRunwayMiddle / kCell;
        const double cycle = cycleAt(stage_, airport, 26);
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

    /// It watches the streets about its airport, in wide loops.
    void paintHelicopter(CellPos airport) {
        const double angle = kTurn * cycleAt(stage_, airport + CellPos{1, 0}, 120);
        const auto loop = [](double turn, double radius) {
            return QPointF(std::cos(turn), std::sin(turn)) * radius;
        };
        constexpr double kQuarter = kTurn / 4;
        paintAircraft(kHelicopter,
                      QPointF(airport.x + 2, airport.y + 2) + loop(angle, 11) + loop(-3 * angle, 6),
                      loop(angle + kQuarter, 11) - loop(-3 * angle + kQuarter, 18), 1.2,
                      frameAt(stage_.scene.time, 2) % 3);
    }

    const Stage& stage_;
    Atlas& atlas_;
    CellRect near_;
    std::optional<OverlayField> power_;
};

} // namespace

void paintScenery(const Stage& stage) {
    SceneryPainter(stage).paint();
}

} // namespace holm::render
