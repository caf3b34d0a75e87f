#include "core/base/text.h"
#include "ui/files/document.h"
#include "ui/files/exports.h"
#include "ui/files/files.h"
#include "ui/files/prompts.h"
#include "ui/files/recent_files.h"
#include "ui/render/icons.h"
#include "ui/shell/features.h"
#include "ui/workspace/actions.h"

#include <QDir>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>

namespace holm::ui {
namespace {

constexpr int kOpenGroup = 20, kSaveGroup = 30, kExportGroup = 40;

/// Opens a file that is dropped on the window.
class DropTarget : public QObject {
public:
    explicit DropTarget(Document& document, QWidget& window) : QObject(&window), document_(document) {
        window.setAcceptDrops(true);
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.size() != 1 || !urls.first().isLocalFile())
            return false;
        // Never a move, which would let the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        // Later, because the other program waits until this returns.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this, [this, path = urls.first().toLocalFile()] { document_.open(path); });
        return true;
    }

private:
    Document& document_;
};

void fillRecentMenu(QMenu& menu, Document& document) {
    menu.clear();
    const std::vector<RecentFile> files = recentFiles();
    for (const RecentFile& file : files) {
        const QString label = menuText(QFileInfo(file.path).fileName());
        QAction* action = menu.addAction(QPixmap::fromImage(file.thumbnail), label + u'\t' + file.summary);
        action->setObjectName("recentFile");
        action->setToolTip(plainToolTip(file.name + u'\n' + QDir::toNativeSeparators(file.path)));
        QObject::connect(action, &QAction::triggered, &document,
                         [&document, path = file.path] { document.open(path); });
    }
    menu.addSeparator();
    QAction* clear = menu.addAction(Tr::tr("&Clear List"), clearRecentFiles);
    clear->setObjectName("clearRecentFiles");
    clear->setEnabled(!files.empty());
}

void addRecentMenu(Workspace& workspace, Document& document) {
    auto* menu = new QMenu(Tr::tr("Open &Recent"), &workspace.window());
    menu->setObjectName("recentMenu");
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, &document,
                     [menu, &document] { fillRecentMenu(*menu, document); });
    workspace.addToMenu(Workspace::Menu::File, kOpenGroup, menu->menuAction());
}

} // namespace

void installFiles(Workspace& workspace) {
    Document& document = *new Document(workspace);
    new DropTarget(document, workspace.window());
    const auto add = [&](int group, const QString& name, const QString& text, const QString& keys,
                         const QIcon& icon, const auto& respond) {
        QAction* action = addMenuAction(workspace, Workspace::Menu::File, group, name, text, keys, icon);
        QObject::connect(action, &QAction::triggered, &document, respond);
    };

    add(kOpenGroup, u"open"_s, Tr::tr("&Open…"), u"Ctrl+O"_s, render::icon(u"open"_s), [&] {
        if (const QString path = askWhatToOpen(workspace.window()); !path.isEmpty())
            document.open(path);
    });
    addRecentMenu(workspace, document);
    add(kSaveGroup, u"save"_s, Tr::tr("&Save"), u"Ctrl+S"_s, render::icon(u"save"_s), &Document::save);
    add(kSaveGroup, u"saveAs"_s, Tr::tr("Save &As…"), u"Ctrl+Shift+S"_s, {}, &Document::saveAs);
    add(kExportGroup, u"exportCty"_s, Tr::tr("&Export Classic City…"), {}, render::icon(u"export"_s),
        [&] { exportClassicCity(workspace, document); });
    add(kExportGroup, u"exportPicture"_s, Tr::tr("Export &Picture…"), {}, {},
        [&] { exportPicture(workspace, document); });
}

bool openCityFile(Workspace& workspace, const QString& path) {
    return workspace.window().findChild<Document*>()->open(path);
}

} // namespace holm::ui
