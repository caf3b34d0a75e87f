#pragma once

#include "core/io/city_file.h"
#include "ui/files/autosave.h"
#include "ui/toolkit/job.h"

#include <QDateTime>

class QSessionManager;

namespace holm::ui {

class NotesStrip;

/// Ties the open city to its file: opening, saving, and asking before unsaved work is left.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Workspace& workspace);

    bool open(const QString& path);
    /// Opens a city that a crash left in `slot`, as unsaved work.
    bool recover(City city, RecoverySlot slot);
    /// These return once the save has started, or false if the player cancelled.
    bool save();
    bool saveAs();
    /// Stops the clock, and returns once any unsaved work is in the recovery folder.
    void writeRecoveryCopy();

    /// Where a file that is made from this city would go, without an extension.
    QString suggestedStem() const;
    NotesStrip& notes() { return *notes_; }

private:
    /// Changes when a file does.
    struct Stamp {
        qint64 size = -1;
        QDateTime time;

        static Stamp of(const QString& path);
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    struct Save {
        QString path;
        std::uint64_t revision = 0;
        bool isOfThePast = false;
        bool isOfOpenCity = true;
    };

    void setFile(const QString& path, const std::optional<Stamp>& stamp);
    void startSave(const QString& path);
    void finishSave(const Stamp& stamp);
    void failSave(const QString& message);
    void waitForSave();
    bool mayLeave();
    bool askToSave();
    void prepareForLogout(QSessionManager& manager);

    Workspace& workspace_;
    NotesStrip* notes_;
    Autosave autosave_;
    /// The file that the city came from, or was last saved to.
    QString path_;
    /// Only if Save may write to that file: never for an import or a recovered city.
    std::optional<Stamp> stamp_;
    Save save_;
    Job<Stamp> saving_;
    Job<> thumbnail_;
    bool isEnding_ = false;
    /// The revision that the player gave up for a logout, so that closing does not ask again.
    std::optional<std::uint64_t> abandonedRevision_;
};

/// Reads a city while the window stays alive. Gives nothing if the player cancels. Throws Error.
std::optional<io::LoadedCity> loadInBackground(QWidget& window, const QString& path);

} // namespace holm::ui
