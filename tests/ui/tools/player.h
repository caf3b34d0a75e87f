#pragma once

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/rules/classic/simulation.h"
#include "tests/ui/support/map_gestures.h"

#include <QSpinBox>

namespace holm::test {

inline City cityOf(Mode mode, Ground ground = Ground::Grass, int side = 64) {
    City city = classic::newCity(Map({side, side}, ground));
    city.mode = mode;
    return city;
}

/// A window, and a hand on its mouse.
struct Player : WindowFixture, MapGestures {
    using MapGestures::click;
    using MapGestures::press;

    explicit Player(City city = cityOf(Mode::Play), Settings settings = Settings::Fresh)
        : WindowFixture(std::move(city), settings), MapGestures(static_cast<WindowFixture&>(*this)) {}

    void push(const QString& button) { WindowFixture::click(button); }
    void type(Qt::Key key, Qt::KeyboardModifiers keys = {}) {
        WindowFixture::press(QKeyCombination(keys, key));
    }
    Cell at(int x, int y) { return city().map[{x, y}]; }
    int steps() { return document().undoStack().index(); }
    bool showsGhost() { return map().shownMap() != city().map; }
    int count(const std::function<bool(Cell)>& is) {
        const Grid<Cell> cells = city().map.cells();
        return static_cast<int>(std::ranges::count_if(cells.values(), is));
    }
    int count(Ground ground) {
        return count([ground](Cell cell) { return cell.ground == ground; });
    }
    void use(const QString& tool, CellPos from, CellPos to, Qt::KeyboardModifiers keys = {}) {
        pick(tool);
        drag(from, to, keys);
    }
    void pickBrush(Ground ground, const QString& shape, int width) {
        pick(keyOf(ground));
        push(u"option-shape-brush"_s);
        find<QSpinBox>(u"brushWidth"_s)->setValue(width);
        push(u"option-shape-"_s + shape);
    }
};

} // namespace holm::test
