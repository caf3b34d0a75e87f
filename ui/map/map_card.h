#pragma once

#include <QWidget>

namespace holm::ui {

/// A rounded panel that floats on the map.
class MapCard : public QWidget {
public:
    /// The gap between a card and the map's edge.
    static constexpr int kMargin = 10;

    explicit MapCard(QWidget* map);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

} // namespace holm::ui
