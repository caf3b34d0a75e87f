#include "core/terrain/colour_key.h"

namespace holm::terrain {
namespace {

struct Swatch {
    std::uint32_t rgb;
    Ground ground;
};

/// The key, in the order of Ground, and then the colours that people draw maps with.
constexpr auto kSwatches = std::to_array<Swatch>({
    {0x4f94c4, Ground::Water},  {0xa9cc7e, Ground::Grass}, {0xeadca6, Ground::Sand},
    {0x3f7d48, Ground::Forest}, {0x6fa08a, Ground::Marsh}, {0x97928c, Ground::Rock},
    {0x000000, Ground::Water},  {0x0000ff, Ground::Water}, {0x102870, Ground::Water},
    {0x00ffff, Ground::Water},  {0xaad3e6, Ground::Water}, {0xffffff, Ground::Grass},
    {0x00ff00, Ground::Grass},  {0x60c040, Ground::Grass}, {0xffff00, Ground::Sand},
    {0x006400, Ground::Forest}, {0x606060, Ground::Rock},  {0xc0c0c0, Ground::Rock},
    {0x805030, Ground::Rock},
});

int difference(std::uint32_t a, std::uint32_t b) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) {
        const int apart = static_cast<int>(a >> shift & 0xff) - static_cast<int>(b >> shift & 0xff);
        sum += apart * apart;
    }
    return sum;
}

/// Whether `colour` lies between the two in each channel, as a blend of them would.
bool isBetween(std::uint32_t colour, std::uint32_t a, std::uint32_t b) {
    return std::ranges::all_of(std::array<std::uint32_t, 3>{0xff, 0xff00, 0xff0000},
                               [&](std::uint32_t channel) {
                                   return (colour & channel) >= std::min(a & channel, b & channel) &&
                                          (colour & channel) <= std::max(a & channel, b & channel);
                               });
}

} // namespace

std::uint32_t keyColour(Ground ground) {
    return 0xff000000 | kSwatches[static_cast<int>(ground)].rgb;
}

Ground nearestGround(std::uint32_t colour) {
    if (colour >> 24 < 0x80)
        return Ground::Water;
    return std::ranges::min(kSwatches, {}, [&](Swatch swatch) { return difference(swatch.rgb, colour); })
        .ground;
}

Grid<Ground> groundsOf(const Grid<std::uint32_t>& colours) {
    Grid<Ground> nearest(colours.size());
    for (const CellPos pos : colours.bounds()) {
        const CellPos left{pos.x - 1, pos.y};
        nearest[pos] =
            pos.x > 0 && colours[pos] == colours[left] ? nearest[left] : nearestGround(colours[pos]);
    }
    Grid<Ground> grounds = nearest;
    for (const CellPos pos : colours.bounds()) {
        const std::uint32_t colour = colours[pos];
        if (colour == keyColour(nearest[pos]))
            continue;
        for (const CellPos step : {CellPos{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            const CellPos a = pos + step;
            const CellPos b = pos - step;
            if (colours.contains(a) && colours.contains(b) && nearest[pos] != nearest[a] &&
                nearest[pos] != nearest[b] && isBetween(colour, colours[a], colours[b]))
                grounds[pos] =
                    nearest[difference(colour, colours[a]) < difference(colour, colours[b]) ? a : b];
        }
    }
    return grounds;
}

} // namespace holm::terrain
