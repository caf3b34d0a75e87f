#pragma once

// Every family of pictures, with what the numbers of its Look stand for.

#include "core/map/cell.h"
#include "ui/render/art/canvas.h"

namespace holm::render {

// ground.cpp. A patch's form has a bit for each of the 3 x 3 cells about it that is of its kind, in row
// order.

// Its variant has a bit for each of the cell's three diagonals of corners, from the north-west: whether the
// edge bulges there.

inline constexpr int kWholePatch = 511;

/// Opaque where the water is.
extern const Motif kWaterMask;
/// The beach, the surf and the shallows.
extern const Motif kShore;
/// Style: the Ground.
extern const Motif kGroundPatch;
/// What lies under a park, rubble or a hazard. Style: the Cover.
extern const Motif kCoverPatch;
/// Ripples, tufts and reeds. Style: the Ground.
extern const Motif kGroundDetail;
/// Form: the sides on which the same ground goes on. Style, of trees: 1 among conifers.
extern const Motif kTrees, kBoulders;

// networks.cpp. Form: the sides that are joined. Style: a Setting.

enum class Setting { Open, Bridge, Crossing };
/// Variant, of a road junction: the sides that have a zebra crossing.
extern const Motif kRoad, kRail, kWire;

// cells.cpp

extern const Motif kPark, kFountain, kRubble, kEmbers, kFlotsam;
/// Form: 1 with a warning sign.
extern const Motif kFallout;

// vehicles.cpp. Drawn about the corner of their cell. Form: the heading, clockwise from east.

inline constexpr int kHeadings = 48;
/// Variant: the paint.
extern const Motif kCar;
/// Style: 1 for the engine.
extern const Motif kCarriage;
extern const Motif kShip;
/// Style: 1 for the shadow alone. Variant, of the helicopter: the turn of its rotor.
extern const Motif kPlane, kHelicopter;
/// Form: the age. Style: 1 for steam.
extern const Motif kPuff;
inline constexpr int kPuffAges = 16;

// disasters.cpp. Form: the frame of the animation.

inline constexpr int kFrames = 12;
extern const Motif kFlames, kFloodRipples, kFalloutGlow;
/// Style, of the monster: 1 when it faces west.
extern const Motif kTornado, kMonster, kExplosion, kTremor;

// signs.cpp

extern const Motif kNoPowerSign, kNoRoadSign, kCursor, kBulldozer;

} // namespace holm::render
