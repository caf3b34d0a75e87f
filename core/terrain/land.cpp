#include "core/terrain/land.h"

#include "core/terrain/survey.h"

namespace holm::terrain {
namespace {

/// The finest lattice, which only frays the borders.
constexpr int kFinestSpacing = 3;
/// A coarse lattice grows on a coarse grid, but on none with fewer cells between its seeds or along its side.
constexpr int kCellsBetweenSeeds = 4;
constexpr int kCoarsestSide = 48;
/// In percent: the seeds of a finer lattice that draw anew between forest and grass.
constexpr int kFreshWoods = 26;
/// One in so many of them starts a lake or an outcrop.
constexpr int kLakeRarity = 90;
constexpr int kOutcropRarity = 8;
/// Ridges rise on the first lattice that has this many seeds along a side.
constexpr int kRidgesAcross = 24;
/// In percent of an island's land: what its islets may have between them.
constexpr int kMostIslets = 5;
/// In cells. A smaller islet, or a pond of less than twice this, would look like a blot.
constexpr int kSmallestPiece = 8;

int finestSpacing(const Settings& settings) {
    return std::max(kFinestSpacing, settings.spacing / 3 + 2);
}

class LandGrower {
public:
    LandGrower(const Settings& settings, const Outline& outline, Random& random, const Watcher& watch)
        : settings_(settings), size_(settings.size), outline_(outline), random_(random), watch_(watch) {}

    /// One round of seed, grow and fight. The lattices must come from coarse to fine.
    void growLattice(int spacing, bool isLast) {
        const bool isFirst = terrain_.values().empty();
        std::vector<Seed> seeds = isFirst ? outline_.seeds : lattice(size_, spacing, random_);
        const int scale =
            isLast ? 1 : std::max(1, std::min(spacing / kCellsBetweenSeeds, meanSide(size_) / kCoarsestSide));
        for (Seed& seed : seeds) {
            seed.kind =
                isFirst ? (seed.kind == Ground::Water ? seed.kind : drawWoods()) : inherit(seed.pos, spacing);
            seed.kind = constrained(seed, spacing);
            seed.pos = {seed.pos.x / scale, seed.pos.y / scale};
        }
        scale_ = scale;
        terrain_ = grow(coarser(size_, scale), seeds, random_, watch_);
        if (!hasRidges_ &&
            (isLast || spacing * kRidgesAcross <= meanSide(size_) || spacing < 3 * finestSpacing(settings_)))
            raiseRidges(spacing);
        settle(isLast);
    }

    Terrain take() { return std::move(terrain_); }

private:
    Ground drawWoods() { return random_.below(100) < settings_.forest ? Ground::Forest : Ground::Grass; }

    Ground inherit(CellPos pos, int spacing) {
        // Looking a little aside is what makes coves, spits and islets.
        const CellPos from = clamped(jittered(pos, spacing / 2, random_), size_);
        const Ground kind = terrain_[{from.x / scale_, from.y / scale_}];
        if (kind == Ground::Water || spacing * 4 < settings_.spacing * 3)
            return kind;
        // The smallest features are the rarest, or they would pepper a large map.
        const int rarity = 1 + outline_.spacing / spacing / 3;
        if (settings_.water > 0 && random_.oneIn(kLakeRarity * rarity * rarity))
            return Ground::Water;
        if (kind == Ground::Rock)
            return random_.oneIn(8) ? Ground::Grass : kind;
        if (random_.below(100 * kOutcropRarity * rarity * rarity) < settings_.rock)
            return Ground::Rock;
        return random_.below(60 + 40 * rarity) < kFreshWoods ? drawWoods() : kind;
    }

    Ground constrained(Seed seed, int spacing) const {
        const CellPos pos = seed.pos;
        const int fromRim = std::min({pos.x, pos.y, size_.width - 1 - pos.x, size_.height - 1 - pos.y});
        if (hasSeaRim(settings_.preset) && fromRim < rimWidth() + spacing * settings_.water / 100)
            return Ground::Water;
        const bool isInTheWay = seed.kind == Ground::Water || seed.kind == Ground::Rock;
        return isInTheWay && isNearHeart(pos) ? Ground::Grass : seed.kind;
    }

    int rimWidth() const { return 1 + std::min(size_.width, size_.height) * settings_.water / 3000; }

    bool isNearHeart(CellPos pos) const {
        const CellPos away = pos - outline_.heart;
        const int radius = townSide(size_) * 2 / 3;
        return away.x * away.x + away.y * away.y <= radius * radius;
    }

    int landShare(int percent) const {
        return (terrain_.size().area() - countOf(terrain_, Ground::Water)) * percent / 100;
    }

    /// Rock lies in ranges, which a draw of single seeds would not give.
    void raiseRidges(int spacing) {
        hasRidges_ = true;
        const int side = meanSide(terrain_.size());
        int wanted = landShare(settings_.rock) - countOf(terrain_, Ground::Rock);
        for (int tries = 0; wanted > 0 && tries < 200; ++tries) {
            const CellPos from{random_.below(terrain_.width()), random_.below(terrain_.height())};
            const CellPos to = from + randomStep(side * random_.between(15, 40) / 100, random_);
            if (terrain_[from] == Ground::Water || terrain_[clamped(to, terrain_.size())] == Ground::Water)
                continue;
            const Course ridge = wind({centreOf(from), centreOf(to)}, std::max(3, side / 9), random_);
            const int radius = kFine * std::min(spacing, meanSide(size_) / 16 + 2) / scale_ / 2;
            for (const CellPos pos : cellsAlong(ridge, radius, radius * 2 / 3)) {
                if (wanted > 0 && terrain_.contains(pos) && terrain_[pos] != Ground::Water &&
                    terrain_[pos] != Ground::Rock && !isNearHeart(finer(pos, scale_, size_))) {
                    terrain_[pos] = Ground::Rock;
                    --wanted;
                }
            }
        }
    }

    /// Brings the shares back to the settings, and lets the kinds fight.
    void settle(bool isLast) {
        const CellRect bounds = terrain_.bounds();
        if (settings_.preset == Preset::Island) {
            const Pieces land(terrain_, Pieces::Of::Land);
            land.replaceSmallerThan(isIsletAllowed(land) ? 0 : land.largest(), Ground::Water, terrain_);
        }
        int water = outline_.stillWater;
        if (isLast && !outline_.greatRiver.empty()) {
            layGreatRiver();
            water = settings_.water * 10 - riverAllowance(settings_);
        }
        const int rim = hasSeaRim(settings_.preset) ? std::max(1, rimWidth() / scale_) : 0;
        const auto waterCells = static_cast<int>(std::int64_t{bounds.size().area()} * water / 1000);
        floodRim(rim);
        balance(terrain_, Ground::Water, waterCells, bounds.grown(-rim), random_);
        if (hasRidges_)
            balance(terrain_, Ground::Rock, landShare(settings_.rock), bounds, random_);
        balance(terrain_, Ground::Forest, landShare(settings_.forest), bounds, random_);
        show();
        fight(terrain_);
        if (isLast) {
            removeCrumbs();
            layGreatRiver();
            // The fight wears capes and small islands down.
            balance(terrain_, Ground::Water, waterCells, bounds.grown(-rim), random_);
            fight(terrain_);
            removeCrumbs();
        }
        floodRim(std::min(rim, 1));
        if (isLast)
            layGreatRiver();
        layBackbone();
        show();
    }

    void removeCrumbs() {
        Pieces(terrain_, Pieces::Of::Land).replaceSmallerThan(kSmallestPiece, Ground::Water, terrain_);
        const Pieces waters(terrain_, Pieces::Of::Water);
        waters.replaceSmallerThan(std::min(2 * kSmallestPiece, waters.largest()), Ground::Grass, terrain_);
    }

    static bool isIsletAllowed(const Pieces& land) {
        return (land.total() - land.largest()) * 100 <= land.total() * kMostIslets;
    }

    void floodRim(int width) {
        const MapSize size = terrain_.size();
        for (const CellRect edge : {CellRect{0, 0, size.width, width}, CellRect{0, 0, width, size.height},
                                    CellRect{0, size.height - width, size.width, width},
                                    CellRect{size.width - width, 0, width, size.height}})
            for (const CellPos pos : edge)
                terrain_[pos] = Ground::Water;
    }

    void layGreatRiver() {
        for (const CellPos pos : outline_.greatRiver)
            if (terrain_.contains(pos))
                terrain_[pos] = Ground::Water;
    }

    /// A long and narrow island would fall to pieces without one.
    void layBackbone() {
        const CellRect bounds = terrain_.bounds();
        const int breadth = std::min(bounds.width, bounds.height);
        const int run = std::max(bounds.width, bounds.height);
        if (settings_.preset != Preset::Island || run < 4 * breadth)
            return;
        const CellPos half =
            bounds.width == run ? CellPos{run / 2 - breadth, 0} : CellPos{0, run / 2 - breadth};
        const Course line{centreOf(bounds.centre() - half), centreOf(bounds.centre() + half)};
        const int radius = kFine * breadth / 12;
        Random dice = Random::seeded(settings_.seed);
        for (const CellPos pos : cellsAlong(wind(line, std::max(2, breadth / 3), dice), radius, radius))
            if (bounds.grown(-1).contains(pos) && terrain_[pos] == Ground::Water)
                terrain_[pos] = Ground::Grass;
    }

    void show() const {
        if (watch_)
            watch_(Stage::Fight, terrain_);
    }

    const Settings& settings_;
    MapSize size_;
    const Outline& outline_;
    Random& random_;
    const Watcher& watch_;
    Terrain terrain_;
    /// The map's cells along a side of one of `terrain_`.
    int scale_ = 1;
    bool hasRidges_ = false;
};

} // namespace

Terrain growLand(const Settings& settings, const Outline& outline, Random& random, const Watcher& watch,
                 const ProgressMonitor& monitor) {
    LandGrower grower(settings, outline, random, watch);
    const int finest = finestSpacing(settings);
    for (int spacing = outline.spacing; !monitor.isCancelled(); spacing = std::max(finest, spacing / 2)) {
        const bool isLast = spacing <= finest;
        grower.growLattice(spacing, isLast);
        if (isLast)
            return grower.take();
        // A lattice that is barely coarser than the finest would cost much and add little.
        if (spacing / 2 < finest * 3 / 2)
            spacing = finest;
    }
    return {};
}

} // namespace holm::terrain
