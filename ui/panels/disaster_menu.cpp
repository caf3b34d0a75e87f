#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/simulation.h"
#include "ui/panels/panels.h"

#include <QMainWindow>
#include <QMenu>

namespace holm::ui {
namespace {

using namespace classic;

/// Starts it, and takes the player there.
void start(Workspace& workspace, Disaster disaster) {
    Session& session = workspace.session();
    if (!session.edit(nameOf(disaster), classic::commands::startDisaster(disaster)))
        return;
    const std::vector<Notice> notices = session.city().simulation().notices();
    if (const std::optional<CellPos> place = notices.empty() ? std::nullopt : notices.back().place)
        workspace.view().jumpTo(*place);
}

} // namespace

QAction* addDisasterMenu(Workspace& workspace) {
    Session& session = workspace.session();
    auto* menu = new QMenu(Tr::tr("Disasters"), &workspace.window());
    menu->menuAction()->setObjectName("disasters");
    workspace.addToMenu(Workspace::Menu::City, 30, menu->menuAction());

    QAction* atRandom = menu->addAction(Tr::tr("Random Disasters"));
    atRandom->setObjectName("randomDisasters");
    atRandom->setCheckable(true);
    QObject::connect(atRandom, &QAction::triggered, menu, [&session, atRandom](bool isOn) {
        session.edit(atRandom->text(), holm::commands::setParameter(kRandomDisasters, isOn));
    });
    const auto follow = [&session, atRandom] { atRandom->setChecked(hasRandomDisasters(session.city())); };
    QObject::connect(&session, &Session::cityChanged, menu, follow);
    follow();

    menu->addSeparator();
    for (int i = 0; i < kDisasterCount; ++i) {
        const auto disaster = static_cast<Disaster>(i);
        QAction* action =
            menu->addAction(nameOf(disaster), menu, [&workspace, disaster] { start(workspace, disaster); });
        action->setObjectName(u"disaster-"_s + keyOf(disaster));
    }
    return menu->menuAction();
}

} // namespace holm::ui
