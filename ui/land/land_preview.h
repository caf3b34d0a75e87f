#pragma once

#include "ui/land/land_maker.h"
#include "ui/land/map_preview.h"
#include "ui/toolkit/job.h"

#include <QTimer>

namespace holm::ui {

/// Shows the map that some settings give, and can play how it grew.
class LandPreview : public MapPreview {
    Q_OBJECT

public:
    LandPreview();

    void grow(const terrain::Settings& settings);
    /// Shows a map that is not generated.
    void showMap(const Map& map);
    /// Null until the latest map is ready.
    const GrownLand* land() const { return job_.isBusy() ? nullptr : &land_; }

    void setPlaying(bool playing);

signals:
    void ready();
    void playingChanged(bool playing);

private:
    void refresh();
    void takeLand(const GrownLand& land);
    void showLand();
    void showNextFrame();

    terrain::Settings settings_;
    bool isGenerated_ = true;
    GrownLand land_;
    std::shared_ptr<LandMaker> maker_ = std::make_shared<LandMaker>();
    Job<GrownLand> job_;
    QTimer patience_;

    Job<std::vector<terrain::Frame>> framesJob_;
    std::vector<terrain::Frame> frames_;
    std::size_t nextFrame_ = 0;
    /// What the last lattice grew, seen faintly where the next has not yet.
    QImage backdrop_;
    QTimer projector_;
};

} // namespace holm::ui
