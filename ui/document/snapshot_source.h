#pragma once

#include "ui/document/snapshot.h"

#include <QObject>

namespace holm::ui {

/// A city that views can follow: the document's, or any other.
class SnapshotSource : public QObject {
    Q_OBJECT

public:
    /// Valid until the next cityChanged(). Keep a snapshot() to hold on to it.
    const City& city() const { return *city_; }
    Snapshot snapshot() const { return city_; }
    /// Whether time runs, so that the scenery moves.
    virtual bool isRunning() const { return false; }

signals:
    /// The city is another value, for whatever reason.
    void cityChanged();
    /// The city has nothing to do with the one before. Followed by cityChanged().
    void opened();
    /// Running, paused, or another speed.
    void clockChanged();

protected:
    SnapshotSource(Snapshot city, QObject* parent) : QObject(parent), city_(std::move(city)) {}

    Snapshot city_;
};

/// A source that shows whichever snapshot it is given, such as a branch or the end of a forecast.
class SnapshotHolder : public SnapshotSource {
public:
    explicit SnapshotHolder(Snapshot city, QObject* parent = nullptr)
        : SnapshotSource(std::move(city), parent) {}

    void show(Snapshot city) {
        city_ = std::move(city);
        emit cityChanged();
    }
};

} // namespace holm::ui
