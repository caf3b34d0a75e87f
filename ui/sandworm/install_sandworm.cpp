#include "ui/sandworm/install_sandworm.h"

#include "core/base/text.h"
#include "ui/sandworm/sandworm_window.h"
#include "ui/workspace/actions.h"

#include <QAction>
#include <QMainWindow>

namespace holm::ui {
namespace {

constexpr int kMenuGroup = 50;

/// Holds the city's clock until its window closes.
class CityBreak : public SandwormWindow {
public:
    explicit CityBreak(Workspace& workspace)
        : SandwormWindow(&workspace.window()), document_(workspace.document()),
          wasRunning_(document_.isRunning()) {
        setAttribute(Qt::WA_DeleteOnClose);
        // Modal, so that nothing can start the clock meanwhile.
        setWindowModality(Qt::WindowModal);
        document_.setRunning(false);
    }

protected:
    void closeEvent(QCloseEvent*) override { document_.setRunning(wasRunning_); }

private:
    Document& document_;
    bool wasRunning_;
};

} // namespace

void installSandworm(Workspace& workspace) {
    QAction* action =
        addMenuAction(workspace, Workspace::Menu::Help, kMenuGroup, u"sandworm"_s, Tr::tr("Sandworm"));
    describe(action, Tr::tr("Play Sandworm, the arcade game."));
    QObject::connect(action, &QAction::triggered, action,
                     [&workspace] { (new CityBreak(workspace))->show(); });
}

} // namespace holm::ui
