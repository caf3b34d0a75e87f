#include "core/base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/toolkit/theme.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

namespace holm::ui {
namespace {

/// With those of its submenus.
QList<QAction*> actionsOf(const QMenu& menu) {
    QList<QAction*> actions;
    for (QAction* action : menu.actions())
        if (action->isVisible())
            actions += action->menu() ? actionsOf(*action->menu()) : QList{action};
    return actions;
}

class Sheet : public QTreeWidget {
public:
    explicit Sheet(const QMainWindow& window) {
        setObjectName("shortcutList");
        setAccessibleName(Tr::tr("Keyboard Shortcuts"));
        setColumnCount(2);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setItemsExpandable(false);
        setSelectionMode(NoSelection);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

        for (const QAction* title : window.menuBar()->actions())
            addActions(*addGroup(title->iconText()), actionsOf(*title->menu()));
        QTreeWidgetItem* map = addGroup(Tr::tr("On the map"));
        addLine(*map, Tr::tr("Pan"), Tr::tr("Arrows, Space, right drag"));
        addLine(*map, Tr::tr("Zoom"), Tr::tr("Wheel, pinch"));
        addLine(*map, Tr::tr("Use the tool at the keyboard cursor"),
                QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText));
        addLine(*map, Tr::tr("Streets with zones; the other corner"), Tr::tr("Shift and drag"));
        addLine(*map, Tr::tr("Cancel a drag"),
                QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
        expandAll();
        filter({});
    }

    void filter(const QString& words) {
        for (int i = 0; i < topLevelItemCount(); ++i) {
            QTreeWidgetItem* group = topLevelItem(i);
            bool hasMatch = false;
            for (int j = 0; j < group->childCount(); ++j) {
                QTreeWidgetItem* line = group->child(j);
                line->setHidden(!(line->text(0) + u' ' + line->text(1)).contains(words, Qt::CaseInsensitive));
                hasMatch = hasMatch || !line->isHidden();
            }
            group->setHidden(!hasMatch);
        }
    }

private:
    QTreeWidgetItem* addGroup(const QString& title) {
        auto* group = new QTreeWidgetItem(this, {title});
        group->setFont(0, scaledFont(font(), 1, QFont::Bold));
        group->setSizeHint(0, {0, 2 * fontMetrics().height() + 4});
        return group;
    }

    void addLine(QTreeWidgetItem& group, const QString& what, const QString& keys) {
        auto* line = new QTreeWidgetItem(&group, {what, keys + u"  "_s});
        line->setSizeHint(0, {0, fontMetrics().height() + 7});
    }

    void addActions(QTreeWidgetItem& group, const QList<QAction*>& actions) {
        for (const QAction* action : actions) {
            if (action->shortcut().isEmpty() || listed_.contains(action))
                continue;
            listed_.insert(action);
            // Standard keys come with aliases that few keyboards have.
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts().mid(0, 2))
                keys.append(key.toString(QKeySequence::NativeText));
            addLine(group, action->whatsThis().isEmpty() ? action->iconText() : action->whatsThis(),
                    keys.join(u",  "_s));
        }
    }

    QSet<const QAction*> listed_;
};

} // namespace

QDialog* makeShortcutSheet(QMainWindow* window) {
    auto* search = named(new QLineEdit, "shortcutSearch", Tr::tr("Search"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);
    auto* sheet = new Sheet(*window);
    QObject::connect(search, &QLineEdit::textChanged, sheet, &Sheet::filter);

    QWidget* content = layOut(new QWidget, vbox({search, sheet}));
    return makeDialog(window, u"shortcutsDialog"_s, Tr::tr("Keyboard Shortcuts"), content, {560, 680});
}

} // namespace holm::ui
