#pragma once

#include "core/model/overlay.h"

#include <QListWidget>

#include <optional>
#include <vector>

namespace holm::ui {

/// A list of things to look at, each a sentence over a muted line.
class Feed : public QListWidget {
    Q_OBJECT

public:
    struct Entry {
        /// Says which entry is the same one after a refill.
        std::int64_t id = 0;
        QString text;
        QString detail;
        QPalette::ColorRole tone = QPalette::WindowText;
        std::optional<CellPos> place;
        const Overlay* overlay = nullptr;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// `placeholder` is shown while there are no entries.
    Feed(const QString& objectName, const QString& accessibleName, QString placeholder = {});

    const std::vector<Entry>& entries() const { return entries_; }
    /// Keeps the current entry, and how far the list is scrolled.
    void setEntries(std::vector<Entry> entries);

signals:
    /// By a click, or by Enter.
    void picked(const holm::ui::Feed::Entry& entry);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pickCurrent();

    std::vector<Entry> entries_;
    QString placeholder_;
};

} // namespace holm::ui
