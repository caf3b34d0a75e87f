#include "ui/files/document.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/files/background.h"
#include "ui/files/notes_strip.h"
#include "ui/files/prompts.h"
#include "ui/files/recent_files.h"
#include "ui/workspace/workspace.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMainWindow>
#include <QScopedValueRollback>
#include <QSessionManager>

namespace holm::ui {
namespace {

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

std::optional<io::LoadedCity> loadInBackground(QWidget& window, const QString& path) {
    const auto loaded = std::make_shared<std::optional<io::LoadedCity>>();
    if (!runAndWait(window, Tr::tr("Opening “%1”…").arg(fileNameOf(path)), Wait::Cancellable,
                    [loaded, path] { loaded->emplace(io::loadCity(path)); }))
        return {};
    return std::move(*loaded);
}

Document::Stamp Document::Stamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? Stamp{file.size(), file.lastModified().toUTC()} : Stamp{};
}

Document::Document(Workspace& workspace)
    : QObject(&workspace.window()), workspace_(workspace), notes_(new NotesStrip), autosave_(workspace, this),
      saving_(std::bind_front(&Document::finishSave, this), std::bind_front(&Document::failSave, this)),
      thumbnail_([] {}, workspace.session().failureHandler()) {
    workspace.addStrip(Workspace::Strip::AboveMap, notes_);
    workspace.addLeaveGuard([this] { return mayLeave(); });
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Document::prepareForLogout,
            Qt::DirectConnection);
    connect(&workspace.session(), &Session::opened, this, [this] {
        setFile({}, {});
        notes_->hide();
        save_.isOfOpenCity = false;
    });
}

void Document::setFile(const QString& path, const std::optional<Stamp>& stamp) {
    path_ = path;
    stamp_ = stamp;
    workspace_.window().setWindowFilePath(path);
}

QString Document::suggestedStem() const {
    const QFileInfo file(path_);
    return path_.isEmpty() ? usualPathOf(workspace_.session().city())
                           : file.dir().filePath(file.completeBaseName());
}

bool Document::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    Stamp stamp;
    std::optional<io::LoadedCity> loaded;
    const auto load = [&] {
        stamp = Stamp::of(absolute);
        loaded = loadInBackground(workspace_.window(), absolute);
        return loaded.has_value();
    };
    try {
        // Asking about unsaved work may have saved it to this very file.
        if (!load() || !workspace_.mayLeaveCity() || (stamp != Stamp::of(absolute) && !load()))
            return false;
    } catch (const Error& error) {
        showFailure(workspace_.window(), error.message());
        return false;
    }
    io::LoadedCity& file = loaded.value();
    workspace_.session().open(std::move(file.city));
    setFile(absolute, file.format == io::Format::Holm ? std::optional(stamp) : std::nullopt);
    addRecentFile(absolute);
    thumbnail_.start([absolute, city = workspace_.session().snapshot()] { keepThumbnail(absolute, *city); });
    if (!file.notes.isEmpty())
        notes_->showNotes(Tr::tr("Imported “%1”, with these changes:").arg(fileNameOf(path)), file.notes);
    return true;
}

bool Document::recover(City city, RecoverySlot slot) {
    if (!workspace_.startCity(std::move(city)))
        return false;
    setFile(slot.origin(), {});
    autosave_.adopt(std::move(slot));
    // No file of the player's holds this city, so it counts as changed.
    return workspace_.session().run({[](City&) {}});
}

bool Document::save() {
    waitForSave();
    if (!stamp_)
        return saveAs();
    if (const Stamp now = Stamp::of(path_); now != *stamp_ && now != Stamp{}) {
        Prompt prompt(workspace_.window(), "changedOnDiskPrompt", Prompt::Warning,
                      Tr::tr("“%1” has been changed by another program or window. Replacing it would lose "
                             "those changes.")
                          .arg(fileNameOf(path_)));
        prompt.offer(Prompt::Save, "saveElsewhere", Tr::tr("Save &As…"));
        prompt.offer(Prompt::Discard, "replace", Tr::tr("&Replace"));
        prompt.offer(Prompt::Cancel, "cancel");
        if (const auto answer = prompt.ask(); answer != Prompt::Discard)
            return answer == Prompt::Save && saveAs();
    }
    startSave(path_);
    return true;
}

bool Document::saveAs() {
    waitForSave();
    const QString path = askWhereToSave(workspace_.window(), Tr::tr("Save City"), suggestedStem());
    if (!path.isEmpty())
        startSave(path);
    return !path.isEmpty();
}

void Document::startSave(const QString& path) {
    const Session& session = workspace_.session();
    save_ = Save{path, session.revision(), session.isLookingBack()};
    thumbnail_.wait();
    saving_.start([path, city = session.snapshot()] {
        io::saveCity(*city, path);
        const Stamp stamp = Stamp::of(path);
        keepThumbnail(path, *city);
        return stamp;
    });
}

void Document::failSave(const QString& message) {
    // The recovery folder may be on a disk that still works.
    autosave_.write();
    if (isEnding_)
        return;
    Prompt prompt(workspace_.window(), "saveFailure", Prompt::Critical,
                  Tr::tr("The city was not saved.") + u"\n\n"_s + message);
    if (save_.isOfOpenCity)
        prompt.offer(Prompt::Save, "saveElsewhere", Tr::tr("Save &As…"));
    prompt.offer(Prompt::Cancel, "cancel");
    if (prompt.ask() == Prompt::Save)
        saveAs();
}

void Document::finishSave(const Stamp& stamp) {
    const Save save = save_;
    addRecentFile(save.path);
    if (!save.isOfOpenCity)
        return;
    setFile(save.path, stamp);
    workspace_.session().markSaved(save.revision);
    // With the past in the file, only the recovery copy holds the present.
    if (save.isOfThePast)
        autosave_.write();
    else
        autosave_.discard();
    workspace_.say(Tr::tr("Saved “%1”.").arg(fileNameOf(save.path)));
}

void Document::waitForSave() {
    // A save that fails may start another.
    while (saving_.isBusy())
        waitFor(saving_, workspace_.window(), Tr::tr("Saving…"), Wait::ToTheEnd);
}

bool Document::mayLeave() {
    // What is saved must be the city as it is left.
    Session& session = workspace_.session();
    const bool wasRunning = session.isRunning();
    session.setRunning(false);
    session.comeBack();
    waitForSave();
    const bool mayLeave = !session.isModified() || abandonedRevision_ == session.revision() || askToSave();
    session.setRunning(wasRunning);
    return mayLeave;
}

bool Document::askToSave() {
    const Session& session = workspace_.session();
    const QString name = session.city().name.isEmpty() ? fileNameOf(suggestedStem()) : session.city().name;
    Prompt prompt(workspace_.window(), "unsavedPrompt", Prompt::Question,
                  Tr::tr("Save the changes to “%1”?").arg(name));
    prompt.offer(Prompt::Save, "saveChanges");
    prompt.offer(Prompt::Discard, "discardChanges", Tr::tr("&Don’t Save"));
    prompt.offer(Prompt::Cancel, "cancel");
    if (const auto answer = prompt.ask(); answer != Prompt::Save)
        return answer == Prompt::Discard;
    if (!save())
        return false;
    waitForSave();
    return !session.isModified();
}

void Document::writeRecoveryCopy() {
    Session& session = workspace_.session();
    session.setRunning(false);
    session.comeBack();
    const QScopedValueRollback noPrompts(isEnding_, true);
    saving_.wait();
    if (abandonedRevision_ != session.revision())
        autosave_.write();
    autosave_.waitForDone();
}

void Document::prepareForLogout(QSessionManager& manager) {
    // The desktop may end Holm without letting it ask, or without waiting for the answer.
    writeRecoveryCopy();
    // Also if the city is saved: another guard may have work to lose.
    if (!manager.allowsInteraction())
        return;
    if (!workspace_.mayLeaveCity())
        return manager.cancel();
    abandonedRevision_ = workspace_.session().revision();
    autosave_.discard();
    autosave_.waitForDone();
    manager.release();
}

} // namespace holm::ui
