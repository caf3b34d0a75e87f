#pragma once

#include "core/io/city_file.h"
#include "ui/document/autosave.h"
#include "ui/document/snapshot.h"

#include <filesystem>

namespace holm::ui {

class Document;

/// Changes when a file does. The default one is that of no file.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type time;

    static FileStamp of(const QString& path);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// The document's file and its recovery copy. It never asks the player anything.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(Document& document);

    /// The file that the city came from, or was last saved to. Empty if there is none.
    const QString& path() const { return path_; }
    /// Whether Save may write to path(): never for an import or a recovered city.
    bool isOwnFile() const { return stamp_.has_value(); }
    /// Whether someone else has written to the city's own file since.
    bool hasChangedOnDisk() const;

    /// Opens a city that was read from `path` when that had this stamp.
    void open(io::LoadedCity loaded, const QString& path, const FileStamp& stamp);
    /// Opens a city that a crash left in `slot`, as unsaved work.
    void recover(City city, RecoverySlot slot);
    /// Starts to save the city that is shown. The document is not destroyed before the save has ended.
    void save(const QString& path);
    JobBase& saveJob() { return saveJob_; }

    bool hasUnsavedWork() const;
    /// Stops the clock, and returns once any unsaved work is in the recovery folder.
    void writeRecoveryCopy();
    /// Removes the recovery copy. The changes so far no longer count as unsaved work.
    void giveUpChanges();

signals:
    void pathChanged(const QString& path);
    /// `notes` are what an import had to mend.
    void loaded(const QString& path, const QStringList& notes);
    void saved(const QString& path, const holm::ui::Snapshot& city);
    void saveFailed(const QString& message);

private:
    struct Saved {
        QString path;
        FileStamp stamp;
        Snapshot city;
        std::uint64_t revision = 0;
    };

    void setPath(const QString& path, const std::optional<FileStamp>& stamp);
    void finishSave(const Saved& result);
    void failSave(const QString& message);

    Document& document_;
    QString path_;
    std::optional<FileStamp> stamp_;
    std::optional<std::uint64_t> givenUpRevision_;
    /// False once another city has been opened since the save began.
    bool isSaveOfOpenCity_ = false;
    /// The program may be about to end, so nothing must wait for the player.
    bool isEnding_ = false;
    Autosave autosave_;
    Job<Saved> saveJob_;
};

} // namespace holm::ui
