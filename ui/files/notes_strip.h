#pragma once

#include <QWidget>

class QLabel;

namespace holm::ui {

/// Says what an import mended or an export left out, above the map, until the player closes it.
class NotesStrip : public QWidget {
public:
    NotesStrip();

    void showNotes(const QString& heading, const QStringList& notes);

private:
    QLabel* heading_;
    QLabel* notes_;
};

} // namespace holm::ui
