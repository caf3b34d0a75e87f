#include "ui/charts/branch_menu.h"

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "ui/charts/comparison.h"
#include "ui/document/time_machine.h"
#include "ui/files/background.h"
#include "ui/files/prompts.h"
#include "ui/files/recent_files.h"
#include "ui/render/icons.h"
#include "ui/workspace/actions.h"

#include <QInputDialog>
#include <QMainWindow>

namespace holm::ui::charts {
namespace {

constexpr int kLongestBranchName = 60;
constexpr qsizetype kMostListed = 8;

QString summaryOf(const Branch& branch) {
    const City& city = *branch.city();
    return u"%1 · %2"_s.arg(branch.name, citySummary(city.year(), city.simulation().population()));
}

} // namespace

BranchMenu::BranchMenu(Workspace& workspace, Comparison& comparison)
    : QMenu(Tr::tr("Branches"), &workspace.window()), workspace_(workspace),
      machine_(workspace.document().timeMachine()), comparison_(comparison) {
    setObjectName("branchMenu");
    setIcon(render::icon(u"branch"_s));
    menuAction()->setObjectName("branches");
    describe(menuAction(), Tr::tr("The futures that you left by playing on from the past."));
    const auto enable = [this] { menuAction()->setEnabled(!machine_.timeline().branches().empty()); };
    enable();
    connect(&machine_, &TimeMachine::branchesChanged, this, enable);
    connect(&machine_, &TimeMachine::forked, this, [this](const QString& name) {
        workspace_.say(Tr::tr("The old future is kept as “%1”.").arg(name));
    });
    connect(this, &QMenu::aboutToShow, this, &BranchMenu::fill);
    workspace.addLeaveGuard([this] { return mayLeave(); });
}

void BranchMenu::fill() {
    qDeleteAll(findChildren<QMenu*>());
    for (const Branch& branch : machine_.timeline().branches()) {
        const int id = branch.id;
        QMenu* const menu = addMenu(menuText(summaryOf(branch)));
        menu->menuAction()->setObjectName(u"branch-%1"_s.arg(id));
        const auto add = [&](const QString& key, const QString& text, auto slot) {
            QAction* const action = menu->addAction(text, this, slot);
            action->setObjectName(u"%1-branch-%2"_s.arg(key).arg(id));
            return action;
        };
        QAction* const compare = add(u"compare"_s, Tr::tr("Compare"), [this, id] {
            if (const auto colour = comparison_.colourOfBranch(id))
                comparison_.remove(*colour);
            else
                comparison_.addBranch(id);
        });
        compare->setCheckable(true);
        compare->setChecked(comparison_.colourOfBranch(id).has_value());
        add(u"return"_s, Tr::tr("Return to This Branch"), [this, id] { machine_.switchTo(id); });
        menu->addSeparator();
        add(u"rename"_s, Tr::tr("Rename…"), [this, id] { rename(id); });
        add(u"save"_s, Tr::tr("Save…"), [this, id] { save(id); });
        add(u"drop"_s, Tr::tr("Drop"), [this, id] { drop(id); });
    }
}

void BranchMenu::rename(int branch) {
    QInputDialog dialog(&workspace_.window());
    dialog.setObjectName("renameBranch");
    dialog.setWindowTitle(Tr::tr("Rename Branch"));
    dialog.setLabelText(Tr::tr("Name:"));
    dialog.setTextValue(machine_.timeline().branch(branch)->name);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const QString name = dialog.textValue().simplified().left(kLongestBranchName); !name.isEmpty())
        machine_.rename(branch, name);
}

void BranchMenu::drop(int branch) {
    if (const Branch& found = *machine_.timeline().branch(branch); !found.isSaved) {
        Prompt prompt(workspace_.window(), "dropBranchPrompt", Prompt::Question,
                      Tr::tr("“%1” has not been saved. Drop it for good?").arg(found.name));
        prompt.addAnswer(Prompt::Cancel, "cancel");
        prompt.addAnswer(Prompt::Discard, "dropBranch", Tr::tr("Drop"));
        if (prompt.ask() != Prompt::Discard)
            return;
    }
    machine_.drop(branch);
}

bool BranchMenu::save(int branch) {
    const Snapshot city = machine_.timeline().branch(branch)->city();
    const QString name = (city->name + u' ' + machine_.timeline().branch(branch)->name).trimmed();
    QWidget& window = workspace_.window();
    const QString path = askWhereToSave(window, Tr::tr("Save Branch"), usualPathOf(name));
    if (path.isEmpty() ||
        !workOnFile(window, Tr::tr("Saving…"), Wait::ToTheEnd, [city, path] { io::saveCity(*city, path); }))
        return false;
    addRecentFile(path);
    machine_.markSaved(branch);
    return true;
}

bool BranchMenu::mayLeave() {
    std::vector<int> unsaved;
    QStringList lines;
    for (const Branch& branch : machine_.timeline().branches()) {
        if (branch.isSaved)
            continue;
        unsaved.push_back(branch.id);
        lines += summaryOf(branch);
    }
    if (lines.isEmpty())
        return true;
    if (lines.size() > kMostListed)
        lines = lines.first(kMostListed) << u"…"_s;

    Prompt prompt(workspace_.window(), "unsavedBranchesPrompt", Prompt::Question,
                  Tr::tr("These branches are not saved. Save them before you leave?") + u"\n\n"_s +
                      lines.join(u'\n'));
    prompt.addAnswer(Prompt::Save, "saveBranches", Tr::tr("Save…"));
    prompt.addAnswer(Prompt::Discard, "discardBranches", Tr::tr("&Don’t Save"));
    prompt.addAnswer(Prompt::Cancel, "cancel");
    const Prompt::StandardButton answer = prompt.ask();
    if (answer != Prompt::Save)
        return answer == Prompt::Discard;
    return std::ranges::all_of(unsaved, [this](int branch) { return save(branch); });
}

} // namespace holm::ui::charts
