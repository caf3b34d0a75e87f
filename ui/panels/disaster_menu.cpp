#include "core/base/text.h"
#include "core/model/parameters.h"
#include "ui/panels/panels.h"

#include <QMainWindow>
#include <QMenu>

namespace holm::ui {
namespace {

/// Starts it, and takes the player there.
void start(Workspace& workspace, const DisasterKind& disaster) {
    Session& session = workspace.session();
    if (!session.edit(disaster.name.text(), {[&disaster](City& city) { startDisaster(city, disaster); }}))
        return;
    const std::vector<Notice> notices = session.city().simulation().notices(session.city());
    if (const std::optional<CellPos> place = notices.empty() ? std::nullopt : notices.back().place)
        workspace.view().jumpTo(*place);
}

} // namespace

void addDisasterMenu(Workspace& workspace) {
    Session& session = workspace.session();
    auto* menu = new QMenu(Tr::tr("Disasters"), &workspace.window());
    menu->menuAction()->setObjectName("disasters");
    workspace.addToMenu(Workspace::Menu::City, 30, menu->menuAction());

    QAction* atRandom = menu->addAction(Tr::tr("Random Disasters"));
    atRandom->setObjectName("randomDisasters");
    atRandom->setCheckable(true);
    QObject::connect(atRandom, &QAction::triggered, menu, [&session, atRandom](bool isOn) {
        session.edit(atRandom->text(), commands::setParameter(kRandomDisasters, isOn));
    });
    const auto follow = [&session, atRandom] { atRandom->setChecked(hasRandomDisasters(session.city())); };
    QObject::connect(&session, &Session::cityChanged, menu, follow);
    follow();

    menu->addSeparator();
    const auto fill = [&workspace, menu, atRandom, kept = menu->actions().size()] {
        qDeleteAll(menu->actions().sliced(kept));
        const RuleSet& rules = workspace.session().city().rules();
        atRandom->setVisible(findParameter(rules, kRandomDisasters) != nullptr);
        menu->menuAction()->setVisible(atRandom->isVisible() || !rules.disasters.empty());
        for (const DisasterKind& disaster : rules.disasters)
            menu->addAction(disaster.name.text(), menu,
                            [&workspace, &disaster] { start(workspace, disaster); })
                ->setObjectName(u"disaster-"_s + disaster.key);
    };
    QObject::connect(&session, &Session::opened, menu, fill);
    fill();
}

} // namespace holm::ui
