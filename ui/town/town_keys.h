#pragma once

#include <QObject>

class QKeyEvent;

namespace holm::ui {

class Document;

/// The original's keyboard, on the map widget. Each key becomes an order in the city itself, so it takes
/// one tick of its own however often the document plays ticks again.
class TownKeys : public QObject {
    Q_OBJECT

public:
    TownKeys(Document& document, QWidget& map);

signals:
    void played();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The game's key for an event, or 0 if it is none or the game takes no keys now.
    char keyOf(const QKeyEvent& event) const;
    void play(char key, bool isHeld);

    Document& document_;
};

} // namespace holm::ui
