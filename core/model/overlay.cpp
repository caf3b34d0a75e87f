#include "core/model/overlay.h"

#include "core/base/keys.h"
#include "core/base/text.h"

#include <cmath>

namespace holm {

namespace {

constexpr Keys<Overlay, kOverlayCount> kKeys{{"power", "balance", "population", "land-value", "crime",
                                              "pollution", "traffic", "police", "fire", "growth"}};

} // namespace

QString nameOf(Overlay overlay) {
    switch (overlay) {
    case Overlay::Power: return Tr::tr("Power");
    case Overlay::Balance: return Tr::tr("Balance");
    case Overlay::Population: return Tr::tr("Population");
    case Overlay::LandValue: return Tr::tr("Land value");
    case Overlay::Crime: return Tr::tr("Crime");
    case Overlay::Pollution: return Tr::tr("Pollution");
    case Overlay::Traffic: return Tr::tr("Traffic");
    case Overlay::Police: return Tr::tr("Police cover");
    case Overlay::Fire: return Tr::tr("Fire cover");
    case Overlay::Growth: return Tr::tr("Growth");
    }
    return {};
}

QString keyOf(Overlay overlay) {
    return kKeys.of(overlay);
}

OverlayField OverlayField::covering(CellRect area, int blockSide) {
    if (area.isEmpty())
        return {blockSide};
    const CellRect blocks =
        CellRect::spanning({area.x / blockSide, area.y / blockSide},
                           {(area.right() - 1) / blockSide, (area.bottom() - 1) / blockSide});
    return {blockSide, {blocks.x * blockSide, blocks.y * blockSide}, Grid<std::uint8_t>(blocks.size())};
}

std::uint8_t OverlayField::shadeOf(double share) {
    return static_cast<std::uint8_t>(kLowest +
                                     std::lround(std::clamp(share, 0.0, 1.0) * (kHighest - kLowest)));
}

} // namespace holm
