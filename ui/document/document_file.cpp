#include "ui/document/document_file.h"

#include "core/io/file_names.h"
#include "ui/document/document.h"

#include <QScopedValueRollback>

namespace holm::ui {

FileStamp FileStamp::of(const QString& path) {
    const std::filesystem::path native = io::nativePath(path);
    std::error_code error;
    const FileStamp stamp{std::filesystem::file_size(native, error),
                          std::filesystem::last_write_time(native, error)};
    return error ? FileStamp{} : stamp;
}

DocumentFile::DocumentFile(Document& document)
    : QObject(&document), document_(document), autosave_(document, this),
      saveJob_(std::bind_front(&DocumentFile::finishSave, this),
               std::bind_front(&DocumentFile::failSave, this)) {
    connect(&document, &Document::opened, this, [this] {
        isSaveOfOpenCity_ = false;
        setPath({}, {});
    });
}

void DocumentFile::setPath(const QString& path, const std::optional<FileStamp>& stamp) {
    path_ = path;
    stamp_ = stamp;
    emit pathChanged(path_);
}

bool DocumentFile::hasChangedOnDisk() const {
    const FileStamp now = FileStamp::of(path_);
    return isOwnFile() && now != stamp_ && now != FileStamp{};
}

void DocumentFile::open(io::LoadedCity loaded, const QString& path, const FileStamp& stamp) {
    document_.open(std::move(loaded.city));
    setPath(path, loaded.format == io::Format::Holm ? std::optional(stamp) : std::nullopt);
    emit this->loaded(path, loaded.notes);
}

void DocumentFile::recover(City city, RecoverySlot slot) {
    document_.open(std::move(city));
    setPath(slot.origin(), {});
    autosave_.adopt(std::move(slot));
    document_.markSaved(Document::kNoRevision);
}

void DocumentFile::save(const QString& path) {
    saveJob_.wait();
    isSaveOfOpenCity_ = true;
    saveJob_.start([path, city = document_.snapshot(), revision = document_.revision()] {
        io::saveCity(*city, path);
        return Saved{path, FileStamp::of(path), city, revision};
    });
}

void DocumentFile::finishSave(const Saved& result) {
    if (isSaveOfOpenCity_) {
        setPath(result.path, result.stamp);
        document_.markSaved(result.revision);
        // With the past in the file, only the recovery copy holds the present.
        if (result.revision == Document::kNoRevision)
            autosave_.write();
        else
            autosave_.discard();
    }
    emit saved(result.path, result.city);
}

void DocumentFile::failSave(const QString& message) {
    // The recovery folder may be on a disk that still works.
    autosave_.write();
    if (isSaveOfOpenCity_ && !isEnding_)
        emit saveFailed(message);
    else
        emit document_.refused(message);
}

bool DocumentFile::hasUnsavedWork() const {
    return document_.isModified() && givenUpRevision_ != document_.revision();
}

void DocumentFile::writeRecoveryCopy() {
    const QScopedValueRollback ending(isEnding_, true);
    document_.setRunning(false);
    document_.timeMachine().goToPresent();
    saveJob_.wait();
    if (hasUnsavedWork())
        autosave_.write();
    autosave_.waitForDone();
}

void DocumentFile::giveUpChanges() {
    givenUpRevision_ = document_.revision();
    autosave_.discard();
    autosave_.waitForDone();
}

} // namespace holm::ui
