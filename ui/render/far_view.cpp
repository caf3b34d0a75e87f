#include "ui/render/far_view.h"

#include "ui/render/ground_gradient.h"
#include "ui/render/palette.h"
#include "ui/render/pixels.h"
#include "ui/render/surroundings.h"

namespace holm::render {
namespace {

constexpr QRgb kPaper = 0xdfe3d2;

struct Colours {
    /// Four shades of each, for a grain.
    std::array<std::array<QRgb, 4>, kGroundCount> grounds{};
    std::array<QRgb, kCommonCoverCount> covers{};
    /// By the mask of networks.
    std::array<QRgb, 8> networks{};

    Colours() {
        for (int i = 0; i < kGroundCount; ++i) {
            const auto ground = static_cast<Ground>(i);
            const unsigned grain = ground == Ground::Forest || ground == Ground::Rock ? 9 : 0;
            for (unsigned shade = 0; shade < 4; ++shade)
                grounds[i][shade] = mixed(colourOf(ground).rgb(), 0x24483c, shade * grain);
        }
        for (int i = 0; i < kCommonCoverCount; ++i)
            covers[i] = colourOf(static_cast<Cover>(i)).rgb();
        covers[static_cast<int>(Cover::Fountain)] = colourOf(Cover::Park).rgb();
        networks.fill(mixed(colourOf(Cover::Network).rgb(), kPaper, 48));
        networks[static_cast<int>(Network::Rail)] = 0xff8d7a6a;
        networks[static_cast<int>(Network::Wire)] = 0xff9db47a;
    }
};

const Colours& commonColours() {
    static const Colours kColours;
    return kColours;
}

/// Further out, grass is one colour and a zone is only vacant or built on.
bool showsDetailAt(double cellSize) {
    return cellSize >= 1;
}

/// Paler than the building's own colour, since here it covers the screen. A zone's deepens as it grows.
QRgb farColourOf(const BuildingKind& kind, int level, bool showsLevels) {
    constexpr int kFull = 256, kBuilt = 190, kVacant = 70, kLowest = 115, kRise = 105;
    const int depth = !kind.isZone() ? (kind.side > 1 ? kBuilt : kFull)
                      : level == 0   ? kVacant
                      : showsLevels  ? kLowest + kRise * level / kind.topLevel()
                                     : kBuilt;
    return mixed(kPaper, colourOf(kind).rgb(), depth);
}

/// The first and the middle one of the cells that a row or a column of pixels stands for.
struct Samples {
    int first = 0;
    int middle = 0;

    Samples(int pixel, double cellSize)
        : first(cellUnder(pixel, cellSize)),
          middle(std::max(first, (first + cellUnder(pixel + 1, cellSize)) >> 1)) {}
};

class FarPainter {
public:
    FarPainter(const Map& map, CellRect area, double cellSize)
        : map_(map), area_(area), showsDetail_(showsDetailAt(cellSize)) {}

    QRgb colourAt(CellPos pos) {
        const Cell cell = cellOrSurroundings(map_, pos);
        if (cell.cover == Cover::None)
            return groundAt(pos, cell.ground);
        if (cell.cover == Cover::Network)
            return colours_.networks[cell.networks()];
        if (!cell.isBuilding())
            return colours_.covers[static_cast<int>(cell.cover)];
        const BuildingKind& kind = map_.kindOf(cell.cover);
        const int level = kind.isZone() ? map_.cellOrSea(anchorOf(pos, cell)).level() : 0;
        QRgb& colour = buildings_[rowOf(cell.cover)][level];
        if (colour == 0)
            colour = farColourOf(kind, level, showsDetail_);
        return colour;
    }

    QRgb meanOf(const Samples& column, const Samples& row) {
        const auto half = [](QRgb a, QRgb b) { return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f); };
        const auto across = [&](int y) {
            return half(colourAt({column.first, y}), colourAt({column.middle, y}));
        };
        return row.first == row.middle ? across(row.first) : half(across(row.first), across(row.middle));
    }

private:
    QRgb groundAt(CellPos pos, Ground ground) {
        if (ground > Ground::Grass || (ground == Ground::Grass && !showsDetail_))
            return colours_.grounds[static_cast<int>(ground)][noiseAt(pos) & 3];
        std::optional<GroundGradient>& gradient = ground == Ground::Water ? water_ : grass_;
        if (!gradient)
            gradient = ground == Ground::Water ? GroundGradient::ofWater(map_, area_)
                                               : GroundGradient::ofGrass(area_);
        return gradient->colourAt(pos);
    }

    const Colours& colours_ = commonColours();
    /// By row and level, worked out when first met.
    std::array<std::array<QRgb, 64>, kMostBuildingKinds> buildings_{};
    const Map& map_;
    CellRect area_;
    bool showsDetail_;
    std::optional<GroundGradient> water_;
    std::optional<GroundGradient> grass_;
};

} // namespace

void paintFarView(Page& page, const QRect& pixels, const Map& map, double cellSize) {
    FarPainter painter(map, cellsUnder(pixels, cellSize).grown(1), cellSize);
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

bool isSeenFromAfar(Cell now, Cell before, double cellSize) {
    return showsDetailAt(cellSize) ? now.level() != before.level()
                                   : (now.level() == 0) != (before.level() == 0);
}

} // namespace holm::render
