#pragma once

// The questions that are asked about files. Names and paths in them stay plain text.

#include <QMessageBox>

namespace holm::ui {

class Prompt : public QMessageBox {
public:
    Prompt(QWidget& window, const char* objectName, Icon icon, const QString& text);

    /// Returns `answer` from ask() when clicked. The first one added is the default.
    void addAnswer(StandardButton answer, const char* objectName, const QString& text = {});
    StandardButton ask() { return static_cast<StandardButton>(exec()); }
};

void showFailure(QWidget& window, const QString& message);
/// The last part of a path, for a message.
QString fileNameOf(const QString& path);

/// The folder of the latest file that the player chose.
QString usualFolder();
/// A file in usualFolder() that is named after a city, without an extension.
QString usualPathOf(const QString& name);

/// Each returns an empty path if the player cancels.
QString askWhatToOpen(QWidget& window);
QString askWhatToOpen(QWidget& window, const QString& title, const QStringList& filters);
QString askForFolder(QWidget& window, const QString& title);
/// For a .holm file. `stem` is the suggested path without its extension.
QString askWhereToSave(QWidget& window, const QString& title, const QString& stem);
struct Destination {
    QString path;
    /// Which of the filters was chosen.
    qsizetype filter = 0;
};
/// `stem` is the suggested path without its extension. The path that is returned ends in `suffix`.
Destination askWhereToWrite(QWidget& window, const QString& title, const QString& stem, const QString& suffix,
                            const QStringList& kinds);

} // namespace holm::ui
