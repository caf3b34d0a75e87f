#pragma once

#include "core/sandworm/game.h"
#include "ui/render/map_renderer.h"

#include <QWidget>

namespace holm::ui {

/// Draws a game of Sandworm as a sandbank in the sea.
class SandwormField : public QWidget {
public:
    explicit SandwormField(const sandworm::Game& game);

    /// Takes in the frame that was just played.
    void showFrame();
    /// Large words over the field; none if empty. The hint is a small line under them.
    void setBanner(const QString& banner, const QString& hint = {});

    CellPos cellAt(QPointF point) const;
    QPoint pointOf(CellPos pos) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Burst {
        sandworm::Hit hit;
        int age = 0;
    };

    /// Its origin is the corner of the field, which lies within the sandbank.
    render::Camera camera() const;
    void paintBursts(QPainter& painter) const;
    void paintBanner(QPainter& painter) const;

    const sandworm::Game& game_;
    Map ground_;
    render::MapRenderer renderer_;
    std::vector<Burst> bursts_;
    QString banner_;
    QString hint_;
};

} // namespace holm::ui
