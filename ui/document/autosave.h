#pragma once

#include "ui/toolkit/job.h"

#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <memory>

namespace holm::ui {

class Document;

/// One window's place in the recovery folder. Its lock says that the window is still alive.
struct RecoverySlot {
    /// The path of its files, without their extensions.
    QString stem;
    std::shared_ptr<QLockFile> lock;

    /// The slots whose windows are gone, the newest first. They are locked until they are let go.
    static std::vector<RecoverySlot> orphans();
    /// Its lock is null if someone else holds it.
    static RecoverySlot claim(const QString& stem);

    QString cityPath() const;
    /// The file that the city came from, or empty.
    QString origin() const;
    void clear() const;
};

/// Keeps unsaved work in a recovery file of this window's own, never in the player's file.
class Autosave : public QObject {
public:
    Autosave(Document& document, QObject* parent);
    ~Autosave() override;

    /// Writes in the background, if there is anything unsaved.
    void write();
    void discard();
    void waitForDone() { job_.wait(); }
    /// The open city has been recovered from this slot, which is now this window's.
    void adopt(RecoverySlot slot);

private:
    void schedule();
    void fail(const QString& message);

    Document& document_;
    RecoverySlot slot_;
    QTimer timer_;
    bool hasWarned_ = false;
    /// Writes or removes the files. Only the latest wish matters.
    Job<> job_;
};

} // namespace holm::ui
