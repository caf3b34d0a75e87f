#pragma once

// Small things that stand about in many pictures.

#include "ui/render/art/canvas.h"

namespace holm::render {

inline constexpr std::array<QRgb, 8> kCarPaints{kWhite,   kRed,   0x5d9be0, kYellow,
                                                0x39424f, kWhite, 0xc9d0d8, 0x55b095};

/// `crown` is the middle of the leaves.
void drawTree(Canvas& canvas, QPointF crown, double radius, const QColor& leaves);
void drawConifer(Canvas& canvas, QPointF crown, double radius, const QColor& needles);
/// A tree of the kinds that people plant, now and then in blossom or in autumn colour.
void drawGardenTree(Canvas& canvas, QPointF crown, double radius);
void drawBoulder(Canvas& canvas, QPointF centre, double radius, const QColor& stone);
void drawFlowers(Canvas& canvas, const QRectF& bed, int count);
void drawPool(Canvas& canvas, const QRectF& water);
void drawBasin(Canvas& canvas, QPointF centre, double radius);

/// These three head east, centred on the layer's origin.
void drawCar(Layer& layer, const QColor& paint);
void drawShip(Layer& layer);
void drawPlane(Layer& layer, bool asShadow);
void drawParkedCar(Canvas& canvas, QPointF centre, const QColor& paint);
void drawCarPark(Canvas& canvas, const QRectF& area);
void drawContainer(Canvas& canvas, const QRectF& base, const QColor& paint);
/// A whole lot of `side` cells: a pavement, and `surface` within it.
QRectF drawLot(Canvas& canvas, int side, const QColor& surface, const QColor& border);

void drawBolt(Layer& layer, QPointF centre, double height, const QColor& colour);
void drawStar(Layer& layer, QPointF centre, double radius, const QColor& colour);
void drawFlame(Layer& layer, QPointF foot, double height, double lean, const QColor& colour);
void drawTrefoil(Layer& layer, QPointF centre, double discRadius, QRgb disc, double radius, QRgb colour);

} // namespace holm::render
