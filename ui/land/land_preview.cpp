#include "ui/land/land_preview.h"

#include "core/base/text.h"
#include "ui/render/palette.h"

#include <QPainter>

namespace holm::ui {
namespace {

using terrain::Stage;

/// A map that takes longer than this says that it is on its way.
constexpr int kPatienceMilliseconds = 120;
/// How long a frame of each stage is shown.
constexpr std::array kFrameMilliseconds{600, 50, 300, 80, 800};

QString captionOf(Stage stage) {
    switch (stage) {
    case Stage::Seed: return Tr::tr("Seeds are planted");
    case Stage::Grow: return Tr::tr("They grow");
    case Stage::Fight: return Tr::tr("They fight for the borders");
    case Stage::Rivers: return Tr::tr("Rivers run to the sea");
    case Stage::Shores: return Tr::tr("Beaches and marsh form");
    }
    return {};
}

/// Transparent where no seed has reached.
QImage pictureOf(const terrain::Terrain& terrain) {
    static_assert(terrain::kUnclaimed == Ground{kGroundCount});
    QImage picture(reinterpret_cast<const uchar*>(terrain.values().data()), terrain.width(), terrain.height(),
                   terrain.width(), QImage::Format_Indexed8);
    QList<QRgb> colours(kGroundCount + 1, 0);
    for (int ground = 0; ground < kGroundCount; ++ground)
        colours[ground] = render::colourOf(static_cast<Ground>(ground)).rgb();
    picture.setColorTable(colours);
    return picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

LandPreview::LandPreview()
    : job_(std::bind_front(&LandPreview::takeLand, this),
           [this](const QString& message) { takeLand({.failure = message}); }),
      framesJob_(
          [this](const std::vector<terrain::Frame>& frames) {
              if (framesJob_.isBusy())
                  return;
              frames_ = frames;
              nextFrame_ = 0;
              backdrop_ = {};
              showNextFrame();
          },
          [this](const QString& message) {
              setPlaying(false);
              setCaption(message);
          }) {
    patience_.setSingleShot(true);
    patience_.callOnTimeout(this, [this] { setCaption(Tr::tr("Growing the land…")); });
    projector_.setSingleShot(true);
    projector_.callOnTimeout(this, &LandPreview::showNextFrame);
    resized = [this] { refresh(); };
}

void LandPreview::grow(const terrain::Settings& settings) {
    settings_ = settings;
    isGenerated_ = true;
    refresh();
}

void LandPreview::showMap(const Map& map) {
    land_.map = map;
    isGenerated_ = false;
    refresh();
}

void LandPreview::refresh() {
    setPlaying(false);
    if (isGenerated_) {
        job_.start(std::bind_front(&LandMaker::make, maker_, settings_, pixelSize()));
        patience_.start(kPatienceMilliseconds);
        return;
    }
    job_.cancel();
    land_ = {land_.map, render::renderThumbnail(land_.map, pixelSize())};
    showLand();
    emit ready();
}

void LandPreview::takeLand(const GrownLand& land) {
    land_ = land;
    showLand();
    if (!job_.isBusy())
        emit ready();
}

void LandPreview::showLand() {
    if (!job_.isBusy())
        patience_.stop();
    setPicture(land_.picture);
    setCaption(land_.failure);
}

void LandPreview::setPlaying(bool playing) {
    projector_.stop();
    framesJob_.cancel();
    if (!std::exchange(frames_, {}).empty())
        showLand();
    if (playing)
        framesJob_.start(std::bind_front(&terrain::growthFrames, settings_));
    emit playingChanged(playing);
}

void LandPreview::showNextFrame() {
    if (nextFrame_ == frames_.size())
        return setPlaying(false);
    const terrain::Frame& frame = frames_[nextFrame_++];
    if (frame.stage == Stage::Seed && nextFrame_ > 1)
        backdrop_ = picture();
    // All frames have the map's own shape, however coarse they are.
    QImage shown(QSize(settings_.size.width, settings_.size.height)
                     .scaled(pixelSize(), Qt::KeepAspectRatio)
                     .expandedTo({1, 1}),
                 QImage::Format_RGB32);
    shown.fill(render::colourOf(Ground::Water).darker(420));
    QPainter painter(&shown);
    painter.setOpacity(0.55);
    painter.drawImage(shown.rect(), backdrop_);
    painter.setOpacity(1);
    painter.drawImage(shown.rect(), pictureOf(frame.terrain));
    painter.end();
    setPicture(shown);
    setCaption(captionOf(frame.stage));
    projector_.start(kFrameMilliseconds.at(static_cast<int>(frame.stage)));
}

} // namespace holm::ui
