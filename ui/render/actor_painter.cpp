#include "ui/render/actor_painter.h"

#include "ui/render/art/sprite_sets.h"

namespace holm::render {
namespace {

/// However far out the view is, a disaster is drawn as if a cell had this many pixels.
constexpr double kSmallestActor = 10;
/// A view with fewer pixels than this each way is a minimap, where enlarged disasters would hide the city.
constexpr int kSmallView = 400;

const Sprite& spriteOfActor(Atlas& atlas, Actor::Kind kind, double time, bool facesWest) {
    const int frame = frameAt(time, kind == Actor::Kind::Tornado ? 1.8 : 1.1);
    switch (kind) {
    case Actor::Kind::Tornado: return atlas.sprite(kTornado, {frame});
    case Actor::Kind::Monster: return atlas.sprite(kMonster, {.frame = frame, .facesWest = facesWest});
    case Actor::Kind::Earthquake: return atlas.sprite(kTremor, {frame});
    case Actor::Kind::Explosion: return atlas.sprite(kExplosion, {frame});
    default: return atlas.sprite(kCursor);
    }
}

} // namespace

void ActorPainter::paint(const PaintContext& context, const std::vector<Actor>& actors) {
    const double time = context.scene.time;
    const bool isRunning = time > std::exchange(lastTime_, time);
    const bool isSmallView =
        std::max(context.camera.size.width(), context.camera.size.height()) < context.onScreen(kSmallView);
    moves_.resize(actors.size());
    for (std::size_t i = 0; i < actors.size(); ++i) {
        const Actor& actor = actors[i];
        Move& move = moves_[i];
        const bool isCursor = actor.kind == Actor::Kind::Cursor;
        const double pace = context.scene.city->rules().ticksPerSecond;
        if (move.actor.kind != actor.kind || move.actor.pos != actor.pos) {
            const bool glides =
                isRunning && !isCursor && move.actor.kind == actor.kind && move.actor.pos == actor.from;
            move = {actor, glides ? time : -HUGE_VAL,
                    actor.pos.x == actor.from.x ? move.facesWest : actor.pos.x < actor.from.x};
        }
        const double behind = time < move.since ? 0 : std::max(1 - (time - move.since) * pace, 0.0);
        const CellPos back = move.actor.from - actor.pos;
        const QPointF middle =
            QPointF(actor.pos.x + 0.5, actor.pos.y + 0.5) + QPointF(back.x, back.y) * behind;
        const int least = context.onScreen(isCursor || isSmallView ? 4 : kSmallestActor);
        const int size = std::max(qRound(context.camera.cellSize), least);
        spriteOfActor(context.atlases.at(size), actor.kind, time, move.facesWest)
            .draw(context.painter, context.pixelOf(middle) - QPoint(size, size) / 2);
    }
}

Camera shaken(Camera camera, const std::vector<Actor>& actors, const Scene& scene) {
    if (!scene.isPaused && std::ranges::count(actors, Actor::Kind::Earthquake, &Actor::kind) > 0) {
        const double reach = std::min(camera.cellSize / 4, 5 * scene.pixelRatio);
        camera.origin +=
            (QPointF(std::sin(scene.time * 47), 0.6 * std::sin(scene.time * 61)) * reach).toPoint();
    }
    return camera;
}

} // namespace holm::render
