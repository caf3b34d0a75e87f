#include "ui/render/far_view.h"

#include "ui/render/palette.h"
#include "ui/render/pixels.h"
#include "ui/render/surroundings.h"
#include "ui/render/wash.h"

namespace holm::render {
namespace {

/// A pixel is the mean of at most this many cells each way.
constexpr int kMostSamples = 3;

struct Colours {
    std::array<QRgb, kGroundCount> grounds{};
    /// By cover and level: a zone's colour deepens as it grows.
    std::array<std::array<QRgb, 64>, kCoverCount> covers{};
    /// By the mask of networks.
    std::array<QRgb, 8> networks{};

    Colours() {
        for (int i = 0; i < kGroundCount; ++i)
            grounds[i] = colourOf(static_cast<Ground>(i)).rgb();
        for (int i = 0; i < kCoverCount; ++i) {
            const auto cover = static_cast<Cover>(i);
            const QRgb full = colourOf(cover).rgb();
            covers[i].fill(full);
            for (int level = 0; level < topLevel(cover); ++level)
                covers[i][level] =
                    mixed(0xe6ead8, full, (level == 0 ? 80 : 130) + 126 * level / topLevel(cover));
        }
        networks.fill(colourOf(Cover::Network).rgb());
        networks[static_cast<int>(Network::Rail)] = 0xff7d6a5c;
        networks[static_cast<int>(Network::Wire)] = 0xff9aa878;
    }
};

/// The cells that a row or a column of pixels stands for.
struct Samples {
    int first = 0;
    int step = 1;
    int count = 1;

    Samples(int pixel, double cellSize) : first(cellUnder(pixel, cellSize)) {
        if (cellSize >= 1)
            return;
        const int span = std::max(cellUnder(pixel + 1, cellSize) - first, 1);
        count = std::min(span, kMostSamples);
        step = span / count;
    }
};

class FarPainter {
public:
    FarPainter(const Map& map, CellRect area) : map_(map), area_(area) {}

    QRgb colourAt(CellPos pos) {
        const Cell cell = cellOrSurroundings(map_, pos);
        if (cell.cover == Cover::None)
            return groundAt(pos, cell.ground);
        if (cell.cover == Cover::Network)
            return colours_.networks[cell.networks()];
        const int level = isZone(cell.cover) ? map_.cellOrSea(pos - cell.part() + CellPos{1, 1}).level() : 0;
        return colours_.covers[static_cast<int>(cell.cover)][level];
    }

    QRgb meanOf(const Samples& column, const Samples& row) {
        unsigned redBlue = 0;
        unsigned green = 0;
        for (int j = 0; j < row.count; ++j)
            for (int i = 0; i < column.count; ++i) {
                const QRgb colour = colourAt({column.first + i * column.step, row.first + j * row.step});
                redBlue += colour & 0xff00ff;
                green += colour & 0xff00;
            }
        const unsigned count = column.count * row.count;
        const unsigned share = 256 / count;
        const unsigned rest = 256 - share * count;
        return 0xff000000 | (((redBlue * share + rest * 0x800080) & 0xff00ff00) |
                             ((green * share + rest * 0x8000) & 0xff0000)) >>
                                8;
    }

private:
    static const Colours& sharedColours() {
        static const Colours kColours;
        return kColours;
    }

    QRgb groundAt(CellPos pos, Ground ground) {
        if (ground > Ground::Grass)
            return colours_.grounds[static_cast<int>(ground)];
        std::optional<Wash>& wash = ground == Ground::Water ? water_ : grass_;
        if (!wash)
            wash = ground == Ground::Water ? Wash::ofWater(map_, area_) : Wash::ofGrass(area_);
        return wash->colourAt(pos);
    }

    const Colours& colours_ = sharedColours();
    const Map& map_;
    CellRect area_;
    std::optional<Wash> water_;
    std::optional<Wash> grass_;
};

} // namespace

void paintFarView(Page& page, const QRect& pixels, const Map& map, double cellSize) {
    FarPainter painter(map, cellsUnder(pixels, cellSize).grown(1));
    std::vector<Samples> columns;
    columns.reserve(pixels.width());
    for (int x = pixels.left(); x <= pixels.right(); ++x)
        columns.emplace_back(x, cellSize);

    QRgb* line = page.at(pixels.topLeft());
    const qsizetype stride = page.stride();
    for (int y = pixels.top(), lastRow = INT_MIN; y <= pixels.bottom(); ++y, line += stride) {
        const Samples row(y, cellSize);
        if (std::exchange(lastRow, row.first) == row.first)
            std::copy_n(line - stride, columns.size(), line);
        else if (cellSize < 1)
            for (std::size_t x = 0; x < columns.size(); ++x)
                line[x] = painter.meanOf(columns[x], row);
        else
            for (std::size_t x = 0; x < columns.size(); ++x)
                line[x] = x > 0 && columns[x].first == columns[x - 1].first
                              ? line[x - 1]
                              : painter.colourAt({columns[x].first, row.first});
    }
}

} // namespace holm::render
