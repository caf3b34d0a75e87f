#include "ui/files/prompts.h"

#include "core/base/text.h"
#include "ui/toolkit/screen_room.h"

#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace holm::ui {
namespace {

constexpr const char* kFolderSetting = "files/folder";
/// File systems allow 255 bytes, and a character may take three.
constexpr qsizetype kLongestStem = 60;

QString pathFrom(QFileDialog& dialog) {
    dialog.setObjectName("fileDialog");
    dialog.resize(dialog.size().boundedTo(roomFor(dialog)));
    dialog.setSupportedSchemes({u"file"_s});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

/// Remembers the folder for the next file.
QString chooseIn(QFileDialog& dialog) {
    QString path = pathFrom(dialog);
    if (!path.isEmpty())
        QSettings().setValue(kFolderSetting, QFileInfo(path).absolutePath());
    return path;
}

/// The cities that came with another program lie in a folder that is not the player's.
QString folderToWriteIn(const QString& wish) {
    const QStringList systemFolders =
        QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation).mid(1);
    const bool isSystems =
        std::ranges::any_of(systemFolders, [&](const QString& folder) { return wish.startsWith(folder); });
    return !isSystems && QFileInfo(wish).isWritable() ? wish : QDir::homePath();
}

bool mayReplace(QWidget& window, const QString& path) {
    Prompt prompt(window, "replacePrompt", Prompt::Warning,
                  Tr::tr("“%1” already exists. Replace it?").arg(fileNameOf(path)));
    prompt.addAnswer(Prompt::Cancel, "cancel");
    prompt.addAnswer(Prompt::Yes, "replace", Tr::tr("&Replace"));
    return prompt.ask() == Prompt::Yes;
}

} // namespace

Prompt::Prompt(QWidget& window, const char* objectName, Icon icon, const QString& text)
    : QMessageBox(&window) {
    setObjectName(objectName);
    setIcon(icon);
    setTextFormat(Qt::PlainText);
    setText(text);
}

void Prompt::addAnswer(StandardButton answer, const char* objectName, const QString& text) {
    QPushButton* button = addButton(answer);
    button->setObjectName(objectName);
    if (!text.isEmpty())
        button->setText(text);
    if (defaultButton() == nullptr)
        setDefaultButton(button);
}

void showFailure(QWidget& window, const QString& message) {
    Prompt prompt(window, "fileFailure", Prompt::Warning, message);
    prompt.addAnswer(Prompt::Ok, "ok");
    prompt.ask();
}

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

QString usualFolder() {
    for (const QString& folder : {QSettings().value(kFolderSetting).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QFileInfo(folder).isDir())
            return folder;
    return QDir::homePath();
}

QString usualPathOf(const QString& name) {
    static const QRegularExpression kForbidden(uR"([<>:"/\\|?*]|^\.+)"_s);
    const QString stem = name.left(kLongestStem).replace(kForbidden, u" "_s).simplified();
    return QDir(usualFolder()).filePath(stem.isEmpty() ? Tr::tr("City") : stem);
}

QString askWhatToOpen(QWidget& window) {
    // Some desktops match letter case.
    return askWhatToOpen(window, Tr::tr("Open City"),
                         {Tr::tr("Cities") + u" (*.holm *.cty *.CTY)"_s, Tr::tr("All files") + u" (*)"_s});
}

QString askWhatToOpen(QWidget& window, const QString& title, const QStringList& filters) {
    QFileDialog dialog(&window, title, usualFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(filters);
    return chooseIn(dialog);
}

QString askForFolder(QWidget& window, const QString& title) {
    QFileDialog dialog(&window, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return pathFrom(dialog);
}

QString askWhereToSave(QWidget& window, const QString& title, const QString& stem) {
    return askWhereToWrite(window, title, stem, u".holm"_s, {Tr::tr("Holm city")}).path;
}

Destination askWhereToWrite(QWidget& window, const QString& title, const QString& stem, const QString& suffix,
                            const QStringList& kinds) {
    QStringList filters;
    for (const QString& kind : kinds)
        filters += u"%1 (*%2)"_s.arg(kind, suffix);
    const QFileInfo suggestion(stem + suffix);
    QFileDialog dialog(&window, title, folderToWriteIn(suggestion.absolutePath()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(suggestion.fileName());

    // The dialog asks before replacing the name as it was typed, and only that. A default suffix would
    // hide from us that the desktop's dialog has checked another name.
    for (QString path = chooseIn(dialog); !path.isEmpty(); path = chooseIn(dialog)) {
        const bool hasSuffix = path.endsWith(suffix, Qt::CaseInsensitive);
        if (!hasSuffix)
            path += suffix;
        if (hasSuffix || !QFileInfo::exists(path) || mayReplace(window, path))
            return {path, filters.indexOf(dialog.selectedNameFilter())};
    }
    return {};
}

} // namespace holm::ui
