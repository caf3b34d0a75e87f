#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/script/commands.h"
#include "ui/panels/panels.h"

#include <QMainWindow>
#include <QMenu>

namespace holm::ui {
namespace {

/// Starts it, and takes the player there.
void start(Workspace& workspace, const DisasterKind& disaster) {
    Document& document = workspace.document();
    if (!document.edit(disaster.name.text(), Command("disaster") << disaster.key))
        return;
    const std::vector<Notice> notices = document.city().simulation().notices(document.city());
    if (const std::optional<CellPos> place = notices.empty() ? std::nullopt : notices.back().place)
        workspace.view().jumpTo(*place);
}

} // namespace

void addDisasterMenu(Workspace& workspace) {
    Document& document = workspace.document();
    auto* menu = new QMenu(Tr::tr("Disasters"), &workspace.window());
    menu->menuAction()->setObjectName("disasters");
    workspace.addToMenu(Workspace::Menu::City, 30, menu->menuAction());

    QAction* atRandom = menu->addAction(Tr::tr("Random Disasters"));
    atRandom->setObjectName("randomDisasters");
    atRandom->setCheckable(true);
    QObject::connect(atRandom, &QAction::triggered, menu, [&document, atRandom](bool isOn) {
        document.edit(atRandom->text(), commands::setRandomDisasters(isOn));
    });
    const auto follow = [&document, atRandom] { atRandom->setChecked(hasRandomDisasters(document.city())); };
    QObject::connect(&document, &Document::cityChanged, menu, follow);
    follow();

    menu->addSeparator();
    const auto fill = [&workspace, menu, atRandom, kept = menu->actions().size()] {
        qDeleteAll(menu->actions().sliced(kept));
        const RuleSet& rules = workspace.document().city().rules();
        atRandom->setVisible(findParameter(rules, kRandomDisasters) != nullptr);
        menu->menuAction()->setVisible(atRandom->isVisible() || !rules.disasters.empty());
        for (const DisasterKind& disaster : rules.disasters)
            menu->addAction(disaster.name.text(), menu,
                            [&workspace, &disaster] { start(workspace, disaster); })
                ->setObjectName(u"disaster-"_s + disaster.key);
    };
    QObject::connect(&document, &Document::opened, menu, fill);
    fill();
}

} // namespace holm::ui
