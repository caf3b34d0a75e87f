#include "ui/map/viewport.h"

namespace holm::ui {
namespace {

using render::kZoomSteps;

constexpr int kLastStep = static_cast<int>(kZoomSteps.size()) - 1;
/// How far one can zoom out past the whole map.
constexpr int kStepsBeyondFit = 3;
/// In logical pixels: the range of cell sizes at which a city is first shown.
constexpr double kFarthestFirstView = 12;
constexpr double kNearestFirstView = 24;
constexpr double kRevealMargin = 48;
/// Land at the edge of the map has its beach beyond it.
constexpr int kCoastCells = 2;

int nearestStep(double cellSize) {
    const auto distance = [&](double step) { return std::abs(std::log(step / cellSize)); };
    return static_cast<int>(std::ranges::min_element(kZoomSteps, {}, distance) - kZoomSteps.begin());
}

QPointF middleOf(CellRect area) {
    return {area.x + area.width / 2.0, area.y + area.height / 2.0};
}

struct Settlement {
    CellRect bounds;
    /// The middle of the buildings in the part of the map that has the most.
    QPointF heart;
};

Settlement settlementOf(const Map& map) {
    constexpr int kSamplesAcross = 256;
    constexpr int kPartSide = 128;
    struct Part {
        int count = 0;
        QPointF sum;
    };
    const int stride = 1 + (std::max(map.width(), map.height()) - 1) / kSamplesAcross;
    Grid<Part> parts({map.width() / kPartSide + 1, map.height() / kPartSide + 1});
    CellRect bounds;
    for (int y = 0; y < map.height(); y += stride) {
        for (int x = 0; x < map.width(); x += stride) {
            if (!map[{x, y}].isBuilding())
                continue;
            bounds = bounds.united(CellRect::square({x, y}));
            Part& part = parts[{x / kPartSide, y / kPartSide}];
            ++part.count;
            part.sum += QPointF(x, y);
        }
    }
    const Part busiest = std::ranges::max(parts.values(), {}, &Part::count);
    return {bounds, busiest.sum / std::max(1, busiest.count)};
}

} // namespace

render::Camera Viewport::camera() const {
    const QPointF origin = QRectF({}, size_).center() - centre_ * cellSize();
    return {cellSize(), origin.toPoint(), size_};
}

QRectF Viewport::visibleArea() const {
    QRectF area({}, QSizeF(size_) / cellSize());
    area.moveCenter(centre_);
    return area;
}

bool Viewport::canZoom(int steps) const {
    return (clampedStep(step_ + steps) - step_) * steps > 0;
}

void Viewport::resize(QSize pixels, double pixelRatio) {
    // On a screen of another density the map keeps its apparent size.
    step_ = nearestStep(cellSize() * pixelRatio / pixelRatio_);
    size_ = pixels;
    pixelRatio_ = pixelRatio;
}

void Viewport::set(double cellSize, QPointF centre) {
    step_ = nearestStep(cellSize);
    moveTo(centre);
}

void Viewport::pan(QPointF pixels) {
    moveTo(centre_ - pixels / cellSize());
}

void Viewport::zoom(int steps, QPointF pixel) {
    if (!canZoom(steps))
        return;
    const QPointF fromMiddle = pixel - QRectF({}, size_).center();
    const QPointF place = centre_ + fromMiddle / cellSize();
    step_ = clampedStep(step_ + steps);
    moveTo(place - fromMiddle / cellSize());
}

void Viewport::reveal(CellPos pos) {
    const QSizeF slack =
        (visibleArea().size() / 2 - QSizeF(1, 1) * (kRevealMargin * pixelRatio_ / cellSize() + 0.5))
            .expandedTo({0, 0});
    const QPointF place = middleOf(CellRect::square(pos));
    moveTo({std::clamp(centre_.x(), place.x() - slack.width(), place.x() + slack.width()),
            std::clamp(centre_.y(), place.y() - slack.height(), place.y() + slack.height())});
}

void Viewport::fit() {
    step_ = stepThatFits({mapSize_.width + 2 * kCoastCells, mapSize_.height + 2 * kCoastCells});
    moveTo(middleOf({0, 0, mapSize_.width, mapSize_.height}));
}

void Viewport::reset() {
    step_ = nearestStep(kNormalCellSize * pixelRatio_);
}

void Viewport::showCity(const Map& map) {
    fit();
    const int farthest = nearestStep(kFarthestFirstView * pixelRatio_);
    const Settlement settlement = settlementOf(map);
    if (step_ >= farthest || settlement.bounds.isEmpty())
        return;
    const int fitting = stepThatFits(settlement.bounds.grown(4).size());
    step_ = std::clamp(fitting, farthest, nearestStep(kNearestFirstView * pixelRatio_));
    const QPointF wanted = fitting >= farthest ? middleOf(settlement.bounds) : settlement.heart;
    // No more of what lies beyond the edge than there has to be.
    const auto inside = [](double middle, double seen, int side) {
        return seen >= side ? side / 2.0 : std::clamp(middle, seen / 2, side - seen / 2);
    };
    moveTo({inside(wanted.x(), visibleArea().width(), mapSize_.width),
            inside(wanted.y(), visibleArea().height(), mapSize_.height)});
}

int Viewport::stepThatFits(MapSize cells) const {
    const double most = std::min(1.0 * size_.width() / cells.width, 1.0 * size_.height() / cells.height);
    return std::max(0, static_cast<int>(std::ranges::upper_bound(kZoomSteps, most) - kZoomSteps.begin()) - 1);
}

int Viewport::clampedStep(int step) const {
    const int farthest =
        std::min(stepThatFits(mapSize_) - kStepsBeyondFit, nearestStep(kNormalCellSize * pixelRatio_));
    return std::clamp(step, std::max(0, farthest), kLastStep);
}

void Viewport::moveTo(QPointF centre) {
    centre_ = {std::clamp<double>(centre.x(), 0, mapSize_.width),
               std::clamp<double>(centre.y(), 0, mapSize_.height)};
}

} // namespace holm::ui
