#pragma once

#include "core/scenarios/catalogue.h"
#include "ui/document/snapshot.h"
#include "ui/toolkit/job.h"

#include <QDialog>
#include <QImage>

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace holm::ui {

class FramedPicture;

/// The list of scenarios, with a picture, the briefing and the goals of the one that is picked.
/// Their cities are built in the background while it is open.
class ScenarioChooser : public QDialog {
    Q_OBJECT

public:
    explicit ScenarioChooser(QWidget* parent);

signals:
    /// The player wants to play it. The dialog stays open until it is accepted.
    void chosen(const holm::City& city);

private:
    struct Preview {
        Snapshot city;
        QImage picture;
        QString failure;
    };
    struct Choice {
        scenarios::Entry entry;
        QListWidgetItem* item = nullptr;
        Preview preview;
    };

    QWidget* makeDetails();
    void fill();
    void addHeading(const QString& text);
    void startPreview();
    void takePreview(const Preview& preview);
    const Choice* current() const;
    void showDetails();
    void play();
    void askForOriginals();

    std::vector<Choice> choices_;
    /// The previews are made in order, and so many are done.
    std::size_t previewed_ = 0;
    Job<Preview> previews_{[this](const Preview& preview) { takePreview(preview); },
                           [this](const QString& message) { takePreview({.failure = message}); }};
    QListWidget* list_;
    FramedPicture* picture_;
    QLabel* title_;
    QLabel* setting_;
    QLabel* briefing_;
    QLabel* goals_;
    QPushButton* findOriginals_;
    QPushButton* play_;
};

} // namespace holm::ui
