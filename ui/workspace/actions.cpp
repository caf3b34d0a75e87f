#include "ui/workspace/actions.h"

#include "core/base/text.h"
#include "ui/toolkit/theme.h"

#include <QAction>
#include <QMainWindow>
#include <QPainter>
#include <QTextDocument>
#include <QToolButton>

namespace holm::ui {
namespace {

class Badge : public QWidget {
public:
    explicit Badge(QWidget* button) : QWidget(button) {
        setObjectName("badge");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(button->sizeHint().width() - 10, 2, 8, 8);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        fillRounded(painter, rect(), 4, palette().color(kBadRole));
    }
};

} // namespace

QAction* addMenuAction(Workspace& workspace, Workspace::Menu menu, int group, const QString& objectName,
                       const QString& text, const QString& keys, const QIcon& icon) {
    auto* action = new QAction(icon, text, &workspace.window());
    action->setObjectName(objectName);
    if (!keys.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(keys));
    describe(action);
    workspace.addToMenu(menu, group, action);
    return action;
}

void describe(QAction* action, const QString& explanation) {
    QString tip = u"<nobr><b>%1</b> &nbsp;%2</nobr>"_s.arg(
        action->iconText().toHtmlEscaped(),
        action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped());
    if (!explanation.isEmpty())
        tip += u"<br>"_s + explanation.toHtmlEscaped();
    action->setToolTip(tip);
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString menuText(const QString& text) {
    return text.simplified().replace(u'&', u"&&"_s);
}

void setBadge(QAction* action, bool isShown) {
    for (QObject* user : action->associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(user)) {
            auto* badge = button->findChild<QWidget*>(u"badge"_s);
            (badge ? badge : new Badge(button))->setVisible(isShown);
        }
    }
}

} // namespace holm::ui
