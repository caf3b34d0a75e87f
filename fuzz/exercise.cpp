// What every target does with a city that its reader has accepted.

#include "fuzz/exercise.h"

#include "core/base/error.h"
#include "core/io/cbor.h"
#include "core/io/cty/cty.h"
#include "core/map/invariants.h"
#include "core/model/state_hash.h"
#include "ui/render/map_renderer.h"

#include <QPainter>

namespace holm::fuzz {
namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("Broken: %s", what);
}

void draw(const City& city, Random& random) {
    // Kept, because drawing the tiles for a zoom takes far longer than drawing a city with them.
    static render::MapRenderer renderer;
    const std::span overlays = city.rules().overlays;
    const Overlay& overlay = overlays[random.below(static_cast<int>(overlays.size()))];
    const CellPos pos{random.below(city.map.width()), random.below(city.map.height())};
    render::Scene scene{.city = &city, .overlays = {QString::fromLatin1(overlay.key)}};

    constexpr int kCell = 8;
    QImage image(256, 256, QImage::Format_RGB32);
    QPainter painter(&image);
    renderer.paint(painter, {kCell, image.rect().center() - kCell * QPoint(pos.x, pos.y), image.size()},
                   scene);
    render::renderThumbnail(city.map, {64, 64});
    overlay.legend(city);
    city.simulation().inspect(city, pos);
    city.simulation().notices(city);
    city.simulation().gauge();
}

void exercise(City city, Random random) {
    require(firstFault(city.map).isEmpty(), "the map that was accepted");
    city.settle();
    draw(city, random);
    // A whole year, so that every rule has its turn.
    city.mode = Mode::Play;
    city.advance(city.rules().ticksPerYear);
    require(firstFault(city.map).isEmpty(), "the map after a year");
    require(stateHash(io::cityFromCbor({.cbor = io::cityToCbor(city)})) == stateHash(city),
            "saving and loading");
    if (io::cty::whyNotExportable(city).isEmpty())
        io::cty::exportCity(city, true);
}

std::optional<City> accepted(const QByteArray& input) {
    try {
        return cityFrom(input);
    } catch (const Error&) {
        return {};
    }
}

} // namespace
} // namespace holm::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (auto city = holm::fuzz::accepted(input))
        holm::fuzz::exercise(std::move(*city), holm::Random::seeded(qChecksum(input)));
    return 0;
}
