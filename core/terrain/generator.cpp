#include "core/terrain/generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/terrain/land.h"
#include "core/terrain/shores.h"
#include "core/terrain/survey.h"

namespace holm::terrain {
namespace {

/// A map that breaks a promise is grown again from other dice, up to so many times and cells.
constexpr int kMostAttempts = 60;
constexpr int kMostCellsTried = 25'000'000;
/// In thousandths of the map: how far the water may be from its setting, and rivers over their allowance.
constexpr int kWaterTolerance = 40;
constexpr int kRiverExcess = 20;
/// In percent of an island's land.
constexpr int kLeastMainland = 91;
constexpr int kLargestFrameSide = 512;
constexpr int kRiverFrames = 10;

int thousandths(MapSize size, int count) {
    return static_cast<int>(std::int64_t{size.area()} * count / 1000);
}

/// As set at 120 x 100, and growing with the side of the map.
int riverCount(const Settings& settings) {
    const MapSize size = settings.size;
    const int side = std::min({meanSide(size), 2 * size.width, 2 * size.height});
    return settings.water == 0 ? 0 : (settings.rivers * (side + 60) + 120) / 170;
}

bool isInOnePiece(const Terrain& terrain) {
    const Pieces land(terrain, Pieces::Of::Land);
    return land.largest() * 100 >= land.total() * kLeastMainland;
}

void flood(Terrain& terrain, std::span<const River> rivers, const Watcher& watch) {
    for (std::size_t frame = 0; frame < kRiverFrames && !rivers.empty(); ++frame) {
        for (const River& river : rivers) {
            const std::size_t count = river.cells.size();
            for (std::size_t i = count * frame / kRiverFrames; i < count * (frame + 1) / kRiverFrames; ++i)
                terrain[river.cells[i]] = Ground::Water;
        }
        if (watch)
            watch(Stage::Rivers, terrain);
    }
}

/// Empty if the map would break a promise, or on cancelling.
Terrain attempt(const Settings& settings, Random& random, const Watcher& watch,
                const ProgressMonitor& monitor) {
    const MapSize size = settings.size;
    const Outline outline = drawOutline(settings, random);
    Terrain still = growLand(settings, outline, random, watch, monitor);
    if (still.values().empty())
        return {};
    mendCoasts(still);
    const CellRect town = findTownSite(still, townSide(size), outline.heart);
    if (town.isEmpty() || monitor.isCancelled())
        return {};

    const std::vector<River> rivers =
        planRivers(still, riverCount(settings), thousandths(size, riverAllowance(settings) + kRiverExcess),
                   town, random);
    Terrain terrain = still;
    flood(terrain, rivers, watch);
    mendCoasts(terrain);
    if (settings.water > 0)
        addShores(terrain, still, rivers, random);
    if (watch)
        watch(Stage::Shores, terrain);

    const int excess = countOf(terrain, Ground::Water) - thousandths(size, settings.water * 10);
    if (std::abs(excess) > thousandths(size, kWaterTolerance) ||
        (settings.preset == Preset::Island && !isInOnePiece(terrain)))
        return {};
    for (const CellPos pos : town)
        if (terrain[pos] == Ground::Water)
            return {};
    return terrain;
}

Terrain generate(const Settings& settings, const ProgressMonitor& monitor, std::vector<Frame>* frames) {
    check(settings);
    if (settings.preset == Preset::Sea)
        return Terrain(settings.size, Ground::Water);
    Watcher watch;
    if (frames)
        watch = [frames](Stage stage, const Terrain& terrain) {
            const int step = (std::max(terrain.width(), terrain.height()) - 1) / kLargestFrameSide + 1;
            frames->push_back({stage, sampled(terrain, step)});
        };
    Random random = Random::seeded(settings.seed);
    for (int left = std::clamp(kMostCellsTried / settings.size.area(), 1, kMostAttempts); left > 0; --left) {
        Terrain terrain = attempt(settings, random, watch, monitor);
        if (!terrain.values().empty())
            return terrain;
        if (frames)
            frames->clear();
        if (monitor.isCancelled())
            return {};
    }
    throw Error(
        Tr::tr("No map with room for a town fits these settings. Try another share of water, less rock "
               "or a larger map."));
}

} // namespace

Terrain generate(const Settings& settings, const ProgressMonitor& monitor) {
    return generate(settings, monitor, nullptr);
}

std::vector<Frame> growthFrames(const Settings& settings, const ProgressMonitor& monitor) {
    std::vector<Frame> frames;
    generate(settings, monitor, &frames);
    return frames;
}

} // namespace holm::terrain
