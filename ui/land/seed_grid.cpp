#include "ui/land/seed_grid.h"

#include "core/base/text.h"
#include "ui/land/land_maker.h"
#include "ui/land/map_preview.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>
#include <QRandomGenerator>

namespace holm::ui {
namespace {

constexpr int kColumns = 2;
constexpr int kRows = 6;
constexpr QSize kTileSize{96, 80};
/// Short enough to tell a friend.
constexpr int kLargestDrawnSeed = 999'999;

} // namespace

class SeedGrid::Tile : public QAbstractButton {
public:
    Tile() {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setMinimumSize(kTileSize * 0.45);
    }

    QSize sizeHint() const override { return kTileSize; }

    quint64 seed = 0;
    Result shown;
    bool isStale = true;
    bool isPicked = false;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setOpacity(isStale ? 0.4 : 1);
        const QRectF place = paintFitted(painter, rect().adjusted(4, 4, -4, -4), shown.picture);
        if (!isPicked && !underMouse() && !hasFocus())
            return;
        painter.setOpacity(isPicked ? 1 : 0.5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(place.adjusted(-3, -3, 3, 3), 8, 8);
    }
};

SeedGrid::SeedGrid()
    : job_(
          [this](const Result& result) {
              for (Tile* tile : tiles_)
                  if (tile->seed == result.settings.seed)
                      tile->shown = result;
              if (!job_.isBusy())
                  growNext();
          },
          [this](const QString& message) { emit failed(message); }) {
    setObjectName("seedGrid");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int i = 0; i < kColumns * kRows; ++i) {
        auto* tile = new Tile;
        tile->setObjectName(u"seed-%1"_s.arg(i));
        tile->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        connect(tile, &Tile::clicked, this, [this, tile] { emit picked(tile->seed); });
        grid->addWidget(tile, i / kColumns, i % kColumns);
        tiles_.push_back(tile);
    }
}

void SeedGrid::roll() {
    for (Tile* tile : tiles_) {
        tile->seed = QRandomGenerator::global()->bounded(kLargestDrawnSeed) + 1;
        tile->setText(Tr::tr("Seed %1").arg(tile->seed));
        tile->setToolTip(tile->text());
        tile->shown = {};
    }
    emit picked(tiles_.front()->seed);
}

void SeedGrid::showSettings(const terrain::Settings& settings) {
    settings_ = settings;
    growNext();
}

terrain::Settings SeedGrid::settingsOf(const Tile& tile) const {
    terrain::Settings settings = settings_;
    settings.seed = tile.seed;
    return settings;
}

void SeedGrid::growNext() {
    for (Tile* tile : tiles_) {
        tile->isPicked = tile->seed == settings_.seed;
        tile->isStale = tile->shown.settings != settingsOf(*tile);
    }
    update();
    const auto next = std::ranges::find_if(tiles_, &Tile::isStale);
    if (next == tiles_.end())
        return;
    const terrain::Settings settings = settingsOf(**next);
    job_.start([settings, size = kTileSize * devicePixelRatio()](const ProgressMonitor& monitor) {
        return Result{settings, LandMaker().make(settings, size, monitor).picture};
    });
}

} // namespace holm::ui
