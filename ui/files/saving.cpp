#include "ui/files/saving.h"

#include "core/base/text.h"
#include "ui/files/background.h"
#include "ui/files/prompts.h"
#include "ui/workspace/workspace.h"

#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QSessionManager>

namespace holm::ui {
namespace {

void waitForSave(Workspace& workspace) {
    // A save that fails may start another.
    for (JobBase& job = workspace.document().file().saveJob(); job.isBusy();)
        waitFor(job, workspace.window(), Tr::tr("Saving…"), Wait::ToTheEnd);
}

void showSaveFailure(Workspace& workspace, const QString& message) {
    Prompt prompt(workspace.window(), "saveFailure", Prompt::Critical,
                  Tr::tr("The city was not saved.") + u"\n\n"_s + message);
    prompt.addAnswer(Prompt::Save, "saveElsewhere", Tr::tr("Save &As…"));
    prompt.addAnswer(Prompt::Cancel, "cancel");
    if (prompt.ask() == Prompt::Save)
        saveAs(workspace);
}

bool askToSave(Workspace& workspace) {
    const Document& document = workspace.document();
    const QString name =
        document.city().name.isEmpty() ? fileNameOf(suggestedStem(document)) : document.city().name;
    Prompt prompt(workspace.window(), "unsavedPrompt", Prompt::Question,
                  Tr::tr("Save the changes to “%1”?").arg(name));
    prompt.addAnswer(Prompt::Save, "saveChanges");
    prompt.addAnswer(Prompt::Discard, "discardChanges", Tr::tr("&Don’t Save"));
    prompt.addAnswer(Prompt::Cancel, "cancel");
    if (const auto answer = prompt.ask(); answer != Prompt::Save)
        return answer == Prompt::Discard;
    if (!save(workspace))
        return false;
    waitForSave(workspace);
    return !document.isModified();
}

bool mayLeave(Workspace& workspace) {
    // What is saved must be the city as it is left.
    Document& document = workspace.document();
    const bool wasRunning = document.isRunning();
    document.setRunning(false);
    document.timeMachine().goToPresent();
    waitForSave(workspace);
    const bool isAllowed = !document.file().hasUnsavedWork() || askToSave(workspace);
    document.setRunning(wasRunning);
    return isAllowed;
}

void prepareForLogout(Workspace& workspace, QSessionManager& manager) {
    // The desktop may end Holm without letting it ask, or without waiting for the answer.
    DocumentFile& file = workspace.document().file();
    file.writeRecoveryCopy();
    // Also if the city is saved: another guard may have work to lose.
    if (!manager.allowsInteraction())
        return;
    if (!workspace.mayLeaveCity())
        return manager.cancel();
    file.giveUpChanges();
    manager.release();
}

} // namespace

bool save(Workspace& workspace) {
    waitForSave(workspace);
    DocumentFile& file = workspace.document().file();
    if (!file.isOwnFile())
        return saveAs(workspace);
    if (file.hasChangedOnDisk()) {
        Prompt prompt(workspace.window(), "changedOnDiskPrompt", Prompt::Warning,
                      Tr::tr("“%1” has been changed by another program or window. Replacing it would lose "
                             "those changes.")
                          .arg(fileNameOf(file.path())));
        prompt.addAnswer(Prompt::Save, "saveElsewhere", Tr::tr("Save &As…"));
        prompt.addAnswer(Prompt::Discard, "replace", Tr::tr("&Replace"));
        prompt.addAnswer(Prompt::Cancel, "cancel");
        if (const auto answer = prompt.ask(); answer != Prompt::Discard)
            return answer == Prompt::Save && saveAs(workspace);
    }
    file.save(file.path());
    return true;
}

bool saveAs(Workspace& workspace) {
    waitForSave(workspace);
    const QString path =
        askWhereToSave(workspace.window(), Tr::tr("Save City"), suggestedStem(workspace.document()));
    if (!path.isEmpty())
        workspace.document().file().save(path);
    return !path.isEmpty();
}

void guardUnsavedWork(Workspace& workspace) {
    const DocumentFile* file = &workspace.document().file();
    QMainWindow* window = &workspace.window();
    workspace.addLeaveGuard([&workspace] { return mayLeave(workspace); });
    QObject::connect(file, &DocumentFile::saved, window, [&workspace](const QString& path) {
        workspace.say(Tr::tr("Saved “%1”.").arg(fileNameOf(path)));
    });
    QObject::connect(file, &DocumentFile::saveFailed, window,
                     [&workspace](const QString& message) { showSaveFailure(workspace, message); });
    QObject::connect(
        qGuiApp, &QGuiApplication::commitDataRequest, window,
        [&workspace](QSessionManager& manager) { prepareForLogout(workspace, manager); },
        Qt::DirectConnection);
}

QString suggestedStem(const Document& document) {
    const QFileInfo file(document.file().path());
    return file.filePath().isEmpty() ? usualPathOf(document.city().name)
                                     : file.dir().filePath(file.completeBaseName());
}

} // namespace holm::ui
