#include "ui/charts/compare_menu.h"

#include "core/base/text.h"
#include "core/rules/rule_sets.h"
#include "ui/charts/chart_widget.h"
#include "ui/charts/comparison.h"
#include "ui/files/prompts.h"
#include "ui/render/icons.h"
#include "ui/workspace/actions.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace holm::ui::charts {
namespace {

constexpr int kCitiesGroup = 0;
constexpr int kArrangementGroup = 10;
constexpr int kAlignmentGroup = 11;

/// Puts a ticked entry for each compared city, and a plain one for each other branch, before `end`.
void listCities(QMenu& menu, QAction* end, QObject* owner, Comparison& comparison, const Timeline& timeline) {
    qDeleteAll(owner->findChildren<QAction*>());
    const auto add = [&](const QString& objectName, const QString& name, bool isCompared, auto toggle) {
        auto* action = new QAction(menuText(name), owner);
        action->setObjectName(objectName);
        action->setCheckable(true);
        action->setChecked(isCompared);
        QObject::connect(action, &QAction::triggered, &comparison, toggle);
        menu.insertAction(end, action);
    };
    for (const Comparison::Rival& rival : comparison.rivals())
        add(u"compared-%1"_s.arg(rival.shown.colour), rival.shown.name, true,
            [&comparison, colour = rival.shown.colour] { comparison.remove(colour); });
    for (const Branch& branch : timeline.branches())
        if (!comparison.colourOfBranch(branch.id))
            add(u"add-branch-%1"_s.arg(branch.id), branch.name, false,
                [&comparison, id = branch.id] { comparison.addBranch(id); });
}

} // namespace

QMenu* newCompareMenu(Workspace& workspace, ChartWidget& chart, Comparison& comparison) {
    auto* menu = new QMenu(Tr::tr("Compare"), &workspace.window());
    menu->setObjectName("chartCompareMenu");
    menu->setIcon(render::icon(u"add"_s));
    menu->menuAction()->setObjectName("compare");
    describe(menu->menuAction(), Tr::tr("Add saved cities and branches to the charts."));
    const auto add = [&](int group, const QString& name, const QString& text, auto slot) {
        QAction* const action = addMenuAction(workspace, Workspace::Menu::Compare, group, name, text);
        menu->addAction(action);
        QObject::connect(action, &QAction::triggered, &comparison, slot);
        return action;
    };
    const auto addChoice = [&](QAction* usual, QAction* other) {
        auto* group = new QActionGroup(menu);
        menu->insertSeparator(usual);
        for (QAction* action : {usual, other})
            group->addAction(action)->setCheckable(true);
        usual->setChecked(true);
    };

    QAction* const afterCities = menu->addSeparator();
    add(kCitiesGroup, u"compareWithFile"_s, Tr::tr("Compare with a Saved City…"), [&workspace, &comparison] {
        if (const QString path = askWhatToOpen(workspace.window()); !path.isEmpty())
            comparison.addFile(path);
    });
    for (const RuleSet* rules : ruleSets())
        if (rules->bestGame.play != nullptr)
            add(kCitiesGroup, u"compareWithBest-"_s + rules->key, rules->bestGame.action.text(),
                [&comparison, rules] { comparison.addBestGame(*rules); });
    QAction* const clear = add(kCitiesGroup, u"stopComparing"_s, Tr::tr("Stop Comparing"),
                               [&comparison] { comparison.clear(); });
    QAction* const overlaid = add(kArrangementGroup, u"overlaid"_s, Tr::tr("Overlaid"),
                                  [&chart] { chart.setArrangement(Arrangement::Overlaid); });
    addChoice(overlaid, add(kArrangementGroup, u"sideBySide"_s, Tr::tr("Side by Side"),
                            [&chart] { chart.setArrangement(Arrangement::SideBySide); }));
    QAction* const byDate = add(kAlignmentGroup, u"alignByDate"_s, Tr::tr("Align by Date"),
                                [&chart] { chart.setAlignment(Alignment::ByDate); });
    addChoice(byDate, add(kAlignmentGroup, u"alignByStart"_s, Tr::tr("Align by Years Since the Start"),
                          [&chart] { chart.setAlignment(Alignment::SinceStart); }));

    clear->setEnabled(false);
    QObject::connect(&comparison, &Comparison::changed, clear,
                     [clear, &comparison] { clear->setEnabled(!comparison.rivals().empty()); });
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, afterCities, owner = new QObject(menu), &comparison, &workspace] {
                         listCities(*menu, afterCities, owner, comparison, workspace.document().timeline());
                     });
    return menu;
}

} // namespace holm::ui::charts
