#pragma once

#include "tests/ui/support/window_fixture.h"
#include "ui/map/map_view.h"

namespace holm::test {

/// Works the map of a window with real mouse events.
class MapGestures {
public:
    explicit MapGestures(WindowFixture& fixture);

    ui::MapView& map() { return map_; }

    /// Clicks the tool's button. Besides the keys of Tool there are "inspect", "select", "eyedropper",
    /// "river", "grow" and "smooth".
    void pick(const QString& key);

    // Each of these first pans the cell into view, if it is not there.
    void moveTo(CellPos pos, Qt::KeyboardModifiers keys = {});
    void press(CellPos pos, Qt::KeyboardModifiers keys = {});
    void release(CellPos pos, Qt::KeyboardModifiers keys = {});
    /// A building is centred on the cell.
    void click(CellPos pos) { drag(pos, pos); }
    /// With no event between the two ends. The first zone of a rectangle is centred on `from`.
    void drag(CellPos from, CellPos to, Qt::KeyboardModifiers keys = {});

    /// What the tag beside the pointer says; empty while it is hidden.
    QString price() const;
    QString reason() const;

private:
    QPoint pointOf(CellPos pos);

    WindowFixture& fixture_;
    ui::MapView& map_;
    Qt::MouseButtons buttons_;
};

} // namespace holm::test
