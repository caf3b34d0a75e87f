#pragma once

// Every sprite set but the buildings', with its parameters.

#include "core/map/cell.h"
#include "ui/render/art/canvas.h"

#include <numbers>

namespace holm::render {

/// One cell's part of an area with a rounded edge, such as a beach or a flood.
template <typename Surface>
struct Patch {
    /// A bit for each of the 3 x 3 cells about it that has the same surface, in row order.
    int neighbours = 0;
    /// A bit for each of the cell's three diagonals of corners, from the north-west: the edge bulges there.
    int bulges = 0;
    Surface surface{};
};
inline constexpr int kWholePatch = 511;
/// The mask is opaque where the water is. The shore is the beach, the surf and the shallows.
extern const SpriteSet<Patch<Ground>> kGroundPatch, kWaterMask, kShore;
extern const SpriteSet<Patch<Cover>> kCoverPatch;

struct GroundDetail {
    Ground ground{};
    int variant = 0;
    int seed() const { return variant << 8 | static_cast<int>(ground); }
};
/// Ripples, tufts and reeds.
extern const SpriteSet<GroundDetail> kGroundDetail;

struct Scatter {
    /// The sides on which the same ground goes on.
    int sides = 0;
    int variant = 0;
    bool isConiferous = false;
    int seed() const { return variant << 8 | (isConiferous ? 1 : 0); }
};
extern const SpriteSet<Scatter> kTrees, kBoulders;

enum class Setting : std::uint8_t { Open, Bridge, Crossing };
struct Segment {
    /// The sides that are joined, and those of a road junction that have a zebra crossing.
    int links = 0, zebras = 0;
    Setting setting = Setting::Open;
};
extern const SpriteSet<Segment> kRoad, kRail, kWire;

struct Variation {
    int variant = 0;
    int seed() const { return variant << 8; }
};
extern const SpriteSet<Variation> kPark, kRubble, kEmbers, kFlotsam, kFallout;
extern const SpriteSet<> kFountain, kFalloutSign, kNoPowerSign, kNoRoadSign, kCursor, kBulldozer;

/// Vehicles and smoke are centred on the corner of their cell.
struct Vehicle {
    /// Clockwise from east, in kHeadings steps.
    int heading = 0;
    /// A car's index in kCarPaints.
    int paint = 0;
};
extern const SpriteSet<Vehicle> kCar, kCarriage, kEngine, kShip;

struct Aircraft {
    int heading = 0, rotorFrame = 0;
    bool isShadow = false;
};
extern const SpriteSet<Aircraft> kPlane, kHelicopter;

inline constexpr int kHeadings = 48, kPuffAges = 16, kFrames = 12;
struct Puff {
    int age = 0;
    bool isSteam = false;
};
extern const SpriteSet<Puff> kPuff;

struct Animation {
    int frame = 0, variant = 0;
    bool facesWest = false;
    int seed() const { return variant << 8; }
};
extern const SpriteSet<Animation> kFlames, kFloodRipples, kFalloutGlow;
extern const SpriteSet<Animation> kTornado, kMonster, kExplosion, kTremor;

/// The nearest of the vehicles' headings. Most go along an axis, which needs no arctangent.
inline int headingOf(QPointF way) {
    if (way.y() == 0)
        return way.x() < 0 ? kHeadings / 2 : 0;
    if (way.x() == 0)
        return (way.y() > 0 ? 1 : 3) * kHeadings / 4;
    return qRound(std::atan2(way.y(), way.x()) / (2 * std::numbers::pi) * kHeadings + kHeadings) % kHeadings;
}

/// The frame of an animation that plays `rate` times a second. `phase` keeps neighbours out of step.
inline int frameAt(double time, double rate, std::uint32_t phase = 0) {
    const double turns = time * rate + (phase % kFrames) / double{kFrames};
    return static_cast<int>((turns - std::floor(turns)) * kFrames) % kFrames;
}

} // namespace holm::render
