#pragma once

#include "ui/map/map_card.h"

class QLabel;

namespace holm::ui {

/// Follows the pointer with a gesture's price, and with the reason for whatever cannot be done.
class PriceTag : public MapCard {
public:
    explicit PriceTag(QWidget* map);

    /// Hides itself if there is nothing to say. It keeps out of the way of a drag from `start`.
    void say(const QString& price, const QString& reason, bool isRefused, QPoint start, QPoint pointer);

private:
    QLabel* price_;
    QLabel* reason_;
};

} // namespace holm::ui
