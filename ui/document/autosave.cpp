#include "ui/document/autosave.h"

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/io/files.h"
#include "ui/document/document.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace holm::ui {
namespace {

constexpr std::chrono::minutes kInterval{1};
constexpr std::chrono::seconds kStaleLockAge{1};
constexpr qint64 kLongestOrigin = 1 << 16;

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s};
}

QString originPathOf(const RecoverySlot& slot) {
    return slot.stem + u".origin"_s;
}

} // namespace

std::vector<RecoverySlot> RecoverySlot::orphans() {
    std::vector<RecoverySlot> orphans;
    const QDir folder = recoveryFolder();
    // Claiming a lock that has no city, and letting it go, tidies it away.
    for (const QFileInfo& file : folder.entryInfoList({u"*.holm"_s, u"*.lock"_s}, QDir::Files, QDir::Time))
        if (RecoverySlot slot = claim(folder.filePath(file.completeBaseName()));
            slot.lock && file.suffix() == u"holm")
            orphans.push_back(std::move(slot));
    return orphans;
}

RecoverySlot RecoverySlot::claim(const QString& stem) {
    auto lock = std::make_shared<QLockFile>(stem + u".lock"_s);
    // An empty lock, or another machine's, names no process to look for, and so goes by its age. That
    // never takes a live window's: QLockFile also holds the system's lock on the file.
    lock->setStaleLockTime(kStaleLockAge);
    return {stem, lock->tryLock(0) ? lock : nullptr};
}

QString RecoverySlot::cityPath() const {
    return stem + u".holm"_s;
}

QString RecoverySlot::origin() const {
    QFile file(originPathOf(*this));
    return file.open(QIODevice::ReadOnly) ? io::fromNativePath(file.read(kLongestOrigin).toStdString())
                                          : QString();
}

void RecoverySlot::clear() const {
    QFile::remove(cityPath());
    QFile::remove(originPathOf(*this));
}

Autosave::Autosave(Document& document, QObject* parent)
    : QObject(parent), document_(document), timer_(this),
      job_([this] { hasWarned_ = false; }, std::bind_front(&Autosave::fail, this)) {
    timer_.setObjectName("autosaveTimer");
    timer_.setSingleShot(true);
    timer_.setInterval(kInterval);
    timer_.callOnTimeout(this, &Autosave::write);
    connect(&document, &Document::cityChanged, this, &Autosave::schedule);
    connect(&document, &Document::modifiedChanged, this, &Autosave::schedule);
    connect(&document, &Document::opened, this, &Autosave::discard);
}

Autosave::~Autosave() {
    job_.cancel();
    waitForDone();
    if (slot_.lock)
        slot_.clear();
}

void Autosave::schedule() {
    if (document_.isModified() && !timer_.isActive())
        timer_.start();
}

void Autosave::write() {
    if (!document_.isModified())
        return;
    if (!slot_.lock) {
        const QDir folder = recoveryFolder();
        folder.mkpath(u"."_s);
        slot_ = RecoverySlot::claim(folder.filePath(QUuid::createUuid().toString(QUuid::Id128)));
    }
    job_.start(
        [slot = RecoverySlot{slot_.stem}, city = document_.present(), origin = document_.file().path()] {
            io::saveCity(*city, slot.cityPath());
            io::writeFile(originPathOf(slot), QByteArray::fromStdString(io::nativePath(origin).string()));
        });
}

void Autosave::fail(const QString& message) {
    if (!std::exchange(hasWarned_, true))
        emit document_.refused(Tr::tr("Autosave failed. %1").arg(message));
    schedule();
}

void Autosave::discard() {
    timer_.stop();
    if (slot_.lock)
        job_.start([slot = RecoverySlot{slot_.stem}] { slot.clear(); });
    // A city that has run on since it was saved has unsaved work again.
    schedule();
}

void Autosave::adopt(RecoverySlot slot) {
    waitForDone();
    slot_ = std::move(slot);
}

} // namespace holm::ui
