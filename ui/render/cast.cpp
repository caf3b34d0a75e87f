#include "ui/render/cast.h"

#include "ui/render/motion.h"

namespace holm::render {
namespace {

/// However far out the view is, a disaster is drawn as if a cell had this many pixels.
constexpr double kSmallestActor = 10;
/// A view with fewer pixels than this each way is a minimap, where they would hide the city.
constexpr int kSmallView = 400;

Look lookOf(Actor::Kind kind, double time, bool facesWest) {
    if (kind == Actor::Kind::Cursor)
        return {};
    return {frameAt(time, kind == Actor::Kind::Tornado ? 1.8 : 1.1),
            kind == Actor::Kind::Monster && facesWest ? 1 : 0};
}

const Motif& motifOf(Actor::Kind kind) {
    static const std::array kMotifs{&kTornado, &kMonster, &kTremor, &kExplosion, &kCursor};
    return *kMotifs[static_cast<int>(kind)];
}

} // namespace

void Cast::paint(const Stage& stage, const std::vector<Actor>& actors) {
    const double time = stage.scene.time;
    const bool isRunning = time > std::exchange(lastTime_, time);
    const bool isSmallView =
        std::max(stage.camera.size.width(), stage.camera.size.height()) < stage.onScreen(kSmallView);
    moves_.resize(actors.size());
    for (std::size_t i = 0; i < actors.size(); ++i) {
        const Actor& actor = actors[i];
        Move& move = moves_[i];
        const bool isCursor = actor.kind == Actor::Kind::Cursor;
        const double pace = stage.scene.city->rules().ticksPerSecond;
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
        const int least = stage.onScreen(isCursor || isSmallView ? 4 : kSmallestActor);
        const int size = std::max(qRound(stage.camera.cellSize), least);
        stage.atlases.at(size).draw(stage.painter, stage.pixelOf(middle) - QPoint(size, size) / 2,
                                    motifOf(actor.kind), lookOf(actor.kind, time, move.facesWest));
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
