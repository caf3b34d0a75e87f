#include "core/base/text.h"
#include "core/rules/rule_sets.h"
#include "ui/render/icons.h"
#include "ui/top_bar/controls.h"
#include "ui/workspace/actions.h"

#include <QMainWindow>
#include <QMenu>

namespace holm::ui {
namespace {

/// F2 to F9. The desktop has uses for F10 and F11.
constexpr int kFunctionKeys = 8;

constexpr int kDigitKeys = 10;

QList<QKeySequence> keysOf(int overlay) {
    QList<QKeySequence> keys;
    if (overlay < kDigitKeys)
        keys += QKeySequence(u"Alt+%1"_s.arg((overlay + 1) % kDigitKeys));
    if (overlay < kFunctionKeys)
        keys.prepend(Qt::Key_F2 + overlay);
    return keys;
}

} // namespace

QList<QAction*> addOverlayActions(Workspace& workspace) {
    Document& document = workspace.document();
    ViewState& view = workspace.view();
    auto* menu = new QMenu(Tr::tr("Overlays"), &workspace.window());
    workspace.addToMenu(Workspace::Menu::View, 40, menu->menuAction());

    // One action serves the overlays of all rule sets that share its key.
    QSet<QString> keys;
    for (const RuleSet* rules : ruleSets()) {
        for (const Overlay& first : rules->overlays) {
            const QString key = QString::fromLatin1(first.key);
            if (keys.contains(key))
                continue;
            keys += key;
            QAction* action = menu->addAction(render::overlayIcon(first), first.name.text());
            action->setObjectName(u"overlay-"_s + key);
            action->setCheckable(true);

            const auto followRules = [&document, &view, &first, action] {
                const RuleSet& now = document.city().rules();
                const Overlay* overlay = now.findOverlay(first.key);
                action->setVisible(overlay != nullptr);
                if (!overlay)
                    return view.setShown(first, false);
                action->setText(overlay->name.text());
                action->setShortcuts(keysOf(static_cast<int>(overlay - now.overlays.data())));
                describe(action);
            };
            QObject::connect(action, &QAction::triggered, &view,
                             [&view, &first](bool isOn) { view.setShown(first, isOn); });
            QObject::connect(&view, &ViewState::overlaysChanged, action,
                             [&view, &first, action] { action->setChecked(view.shows(first)); });
            QObject::connect(&document, &Document::opened, action, followRules);
            followRules();
        }
    }
    return menu->actions();
}

} // namespace holm::ui
