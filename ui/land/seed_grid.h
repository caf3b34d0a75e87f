#pragma once

#include "core/terrain/settings.h"
#include "ui/toolkit/job.h"

#include <QImage>
#include <QWidget>

namespace holm::ui {

/// Small pictures of what other seeds would give, to pick from.
class SeedGrid : public QWidget {
    Q_OBJECT

public:
    SeedGrid();

    /// Draws new seeds, and picks the first.
    void roll();
    /// Marks the seed of these settings, and grows the pictures that are not yet of the rest of them.
    void showSettings(const terrain::Settings& settings);
    /// Leaves the processor to the main preview until the next showSettings().
    void pause() { job_.cancel(); }

signals:
    void picked(quint64 seed);
    void failed(const QString& message);

private:
    class Tile;
    struct Result {
        terrain::Settings settings;
        QImage picture;
    };

    terrain::Settings settingsOf(const Tile& tile) const;
    void growNext();

    std::vector<Tile*> tiles_;
    terrain::Settings settings_;
    Job<Result> job_;
};

} // namespace holm::ui
