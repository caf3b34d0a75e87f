#include "ui/town/town_keys.h"

#include "core/rules/town/keys.h"
#include "core/rules/town/simulation.h"
#include "ui/document/document.h"
#include "ui/toolkit/latin_keys.h"

#include <QKeyEvent>
#include <QWidget>

namespace holm::ui {
namespace {

/// In the order of kSides.
constexpr std::array<int, 4> kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

} // namespace

TownKeys::TownKeys(Document& document, QWidget& map) : QObject(&map), document_(document) {
    map.installEventFilter(this);
}

bool TownKeys::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const char key = keyOf(press);
    if (key == 0)
        return false;
    if (event->type() == QEvent::KeyPress)
        play(key, press.isAutoRepeat());
    event->accept();
    return true;
}

char TownKeys::keyOf(const QKeyEvent& event) const {
    const City& city = document_.city();
    if (city.simulationAs<town::TownSimulation>() == nullptr || !city.canAdvance() ||
        (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return 0;
    if (const auto* arrow = std::ranges::find(kArrows, event.key()); arrow != kArrows.end())
        return town::kMoveKeys[arrow - kArrows.begin()];
    const int key = latinKeyOf(event);
    if (key < Qt::Key_A || key > Qt::Key_Z)
        return 0;
    const char letter = static_cast<char>('a' + (key - Qt::Key_A));
    return town::isGameKey(letter) ? letter : '\0';
}

void TownKeys::play(char key, bool isHeld) {
    // A held key acts once a tick, as on the Spectrum, and stops when it is let go.
    if (isHeld && !town::simulationOf(document_.city()).state.orders.empty())
        return;
    if (const auto kind = town::kindOfKey(key)) {
        if (isHeld && town::changesOfKey(document_.city(), *kind).isRefused())
            return;
        document_.edit(town::kBuildings[*kind].name.text(), town::keyCommand(key));
    } else {
        document_.run(town::keyCommand(key));
    }
    emit played();
}

} // namespace holm::ui
