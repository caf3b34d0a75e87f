#pragma once

#include "ui/render/paint_context.h"

namespace holm::render {

/// Draws the rules' actors. It remembers when each last moved, so that it glides from cell to cell.
class ActorPainter {
public:
    void paint(const PaintContext& context, const std::vector<Actor>& actors);

private:
    struct Move {
        Actor actor;
        /// On the scene's clock.
        double since = 0;
        bool facesWest = false;
    };

    std::vector<Move> moves_;
    double lastTime_ = 0;
};

/// The camera, as an earthquake among the actors shakes it.
Camera shaken(Camera camera, const std::vector<Actor>& actors, const Scene& scene);

} // namespace holm::render
