#include "ui/files/install_files.h"

#include "core/base/text.h"
#include "ui/files/exports.h"
#include "ui/files/files.h"
#include "ui/files/notes_strip.h"
#include "ui/files/prompts.h"
#include "ui/files/recent_files.h"
#include "ui/files/saving.h"
#include "ui/render/icons.h"
#include "ui/toolkit/named.h"
#include "ui/workspace/actions.h"

#include <QDir>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QTimer>

namespace holm::ui {
namespace {

constexpr int kOpenGroup = 20, kSaveGroup = 30, kExportGroup = 40;

/// Opens a file that is dropped on the window.
class DropTarget : public QObject {
public:
    explicit DropTarget(Workspace& workspace) : QObject(&workspace.window()), workspace_(workspace) {
        workspace.window().setAcceptDrops(true);
        workspace.window().installEventFilter(this);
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
            QTimer::singleShot(0, this,
                               [this, path = urls.first().toLocalFile()] { openCityFile(workspace_, path); });
        return true;
    }

private:
    Workspace& workspace_;
};

void fillRecentMenu(QMenu& menu, Workspace& workspace) {
    menu.clear();
    const std::vector<RecentFile> files = recentFiles();
    for (const RecentFile& file : files) {
        const QString label = menuText(fileNameOf(file.path));
        QAction* action = menu.addAction(QPixmap::fromImage(file.thumbnail), label + u'\t' + file.summary);
        action->setObjectName("recentFile");
        action->setToolTip(plainToolTip(file.name + u'\n' + QDir::toNativeSeparators(file.path)));
        QObject::connect(action, &QAction::triggered, &workspace.window(),
                         [&workspace, path = file.path] { openCityFile(workspace, path); });
    }
    menu.addSeparator();
    named(menu.addAction(Tr::tr("&Clear List"), clearRecentFiles), "clearRecentFiles")
        ->setEnabled(!files.empty());
}

void addRecentMenu(Workspace& workspace) {
    auto* menu = new QMenu(Tr::tr("Open &Recent"), &workspace.window());
    menu->setObjectName("recentMenu");
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, &workspace] { fillRecentMenu(*menu, workspace); });
    workspace.addToMenu(Workspace::Menu::File, kOpenGroup, menu->menuAction());
}

void keepRecentFiles(Workspace& workspace) {
    Document& document = workspace.document();
    auto* thumbnails = new Job<>([] {}, document.failureHandler());
    thumbnails->setParent(&workspace.window());
    const auto add = [thumbnails](const QString& path, const Snapshot& city) {
        addRecentFile(path);
        // Each file needs its own picture, so no work may replace another.
        thumbnails->wait();
        thumbnails->start([path, city] { keepThumbnail(path, *city); });
    };
    QObject::connect(&document.file(), &DocumentFile::saved, thumbnails, add);
    QObject::connect(&document.file(), &DocumentFile::loaded, thumbnails,
                     [add, &document](const QString& path) { add(path, document.snapshot()); });
}

NotesStrip& addNotes(Workspace& workspace) {
    auto* strip = new NotesStrip;
    workspace.addStrip(Workspace::Strip::AboveMap, strip);
    QObject::connect(&workspace.document(), &Document::opened, strip, &QWidget::hide);
    QObject::connect(&workspace.document().file(), &DocumentFile::loaded, strip,
                     [strip](const QString& path, const QStringList& notes) {
                         if (!notes.isEmpty())
                             strip->showNotes(
                                 Tr::tr("Imported “%1”, with these changes:").arg(fileNameOf(path)), notes);
                     });
    return *strip;
}

} // namespace

void installFiles(Workspace& workspace) {
    DocumentFile& file = workspace.document().file();
    QObject::connect(&file, &DocumentFile::pathChanged, &workspace.window(), &QWidget::setWindowFilePath);
    NotesStrip& notes = addNotes(workspace);
    keepRecentFiles(workspace);
    guardUnsavedWork(workspace);
    writeRecoveryCopyOnSignal(file);
    new DropTarget(workspace);
    const auto add = [&](int group, const QString& name, const QString& text, const QString& keys,
                         const QIcon& icon, const auto& respond) {
        QAction* action = addMenuAction(workspace, Workspace::Menu::File, group, name, text, keys, icon);
        QObject::connect(action, &QAction::triggered, &workspace.window(), respond);
    };

    add(kOpenGroup, u"open"_s, Tr::tr("&Open…"), u"Ctrl+O"_s, render::icon(u"open"_s), [&] {
        if (const QString path = askWhatToOpen(workspace.window()); !path.isEmpty())
            openCityFile(workspace, path);
    });
    addRecentMenu(workspace);
    add(kSaveGroup, u"save"_s, Tr::tr("&Save"), u"Ctrl+S"_s, render::icon(u"save"_s),
        [&] { save(workspace); });
    add(kSaveGroup, u"saveAs"_s, Tr::tr("Save &As…"), u"Ctrl+Shift+S"_s, {}, [&] { saveAs(workspace); });
    add(kExportGroup, u"exportCty"_s, Tr::tr("&Export Classic City…"), {}, render::icon(u"export"_s),
        [&] { exportClassicCity(workspace, notes); });
    add(kExportGroup, u"exportPicture"_s, Tr::tr("Export &Picture…"), {}, {},
        [&] { exportPicture(workspace, notes); });
}

} // namespace holm::ui
