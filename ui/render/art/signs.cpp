#include "ui/render/art/props.h"
#include "ui/render/art/sprite_sets.h"
#include "ui/render/palette.h"

namespace holm::render {
namespace {

void drawNoPowerSign(Canvas& canvas, NoParams) {
    canvas.top.disc(kMiddle + QPointF(0.6, 1), 15, faint(kInk, 0.35));
    canvas.top.disc(kMiddle, 14.5, QColor(kWhite));
    canvas.top.disc(kMiddle, 12.3, QColor(kDeadColour));
    drawBolt(canvas.top, kMiddle, 19, 0xffe566);
}

/// Square where the other sign is round, so that they differ without their colours.
void drawNoRoadSign(Canvas& canvas, NoParams) {
    Layer& top = canvas.top;
    top.rounded({2.6, 3, 28, 28}, 7, faint(kInk, 0.35));
    top.rounded({2, 2, 28, 28}, 7, QColor(kWhite));
    top.polygon({{12, 6}, {20, 6}, {26, 26}, {6, 26}}, QColor(0x454c59));
    for (const double y : {8.0, 20.5})
        top.rect({15.1, y, 1.8, 4}, QColor(kWhite));
    top.line({{6.5, 7.5}, {25.5, 24.5}}, 5.4, kWhite);
    top.line({{6.5, 7.5}, {25.5, 24.5}}, 3.2, kDeadColour);
}

void drawCursor(Canvas& canvas, NoParams) {
    QPainterPath frame;
    frame.addRoundedRect(inset(kWholeCell, 0.5), 3, 3);
    canvas.top.stroke(frame, 3.6, faint(kInk, 0.8));
    canvas.top.stroke(frame, 2, kWhite);
}

void drawBulldozer(Canvas& canvas, NoParams) {
    Layer& top = canvas.top;
    top.rect({17.5, 8.5, 1.8, 6}, QColor(kSlate));
    top.rounded({5, 5.5, 10, 12}, 1.8, shaded(kWorksAmber, 0.05));
    top.rect({7.2, 7.7, 5.8, 5}, QColor(0xcfeaf5));
    top.rounded({3.5, 13.5, 18.5, 7}, 1.5, QColor(kYellow));
    top.rounded({2, 19.5, 20.5, 8}, 4, QColor(0x4d5563));
    for (const double x : {6.0, 12.2, 18.5})
        top.disc({x, 23.5}, 2, QColor(0xc9d0d8));
    top.line({{18, 18}, {26, 22}}, 2.2, kWorksAmber);
    top.polygon({{24.5, 14}, {27.5, 14}, {27.8, 22}, {31, 27.5}, {24.5, 27.5}}, QColor(kSteel));
}

} // namespace

const SpriteSet<> kNoPowerSign{drawNoPowerSign};
const SpriteSet<> kNoRoadSign{drawNoRoadSign};
const SpriteSet<> kCursor{drawCursor, {-1, -1, 3, 3}};
const SpriteSet<> kBulldozer{drawBulldozer};

} // namespace holm::render
