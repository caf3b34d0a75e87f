#pragma once

#include "core/map/cell.h"
#include "core/model/units.h"

#include <QString>

#include <optional>

namespace holm {

enum class Tool : std::uint8_t {
    Residential,
    Commercial,
    Industrial,
    Road,
    Rail,
    Wire,
    Park,
    Fountain,
    Police,
    Fire,
    Coal,
    Nuclear,
    Seaport,
    Airport,
    Stadium,
    Plant,
    Bulldoze,
    // The grounds, in the order of Ground.
    Water,
    Grass,
    Sand,
    Forest,
    Marsh,
    Rock,
};
inline constexpr int kToolCount = static_cast<int>(Tool::Rock) + 1;

/// A tool as one rule set offers it.
struct ToolSpec {
    Tool tool = Tool::Bulldoze;
    /// What it builds; None for the bulldozer and the grounds.
    Cover cover = Cover::None;
    /// For a ground, the usual price: Rules::landPrice() has the exact one.
    Money price = 0;
    Money bridgePrice = 0;
    /// What it is for, in a sentence.
    QString purpose;
};

QString nameOf(Tool tool);
/// The untranslated name, as in scripts.
QString keyOf(Tool tool);
std::optional<Tool> toolFromKey(QStringView key);

constexpr std::optional<Ground> groundOf(Tool tool) {
    if (tool < Tool::Water)
        return {};
    return static_cast<Ground>(static_cast<int>(tool) - static_cast<int>(Tool::Water));
}

constexpr Tool toolOf(Ground ground) {
    return static_cast<Tool>(static_cast<int>(Tool::Water) + static_cast<int>(ground));
}

constexpr Tool toolOf(Network network) {
    return network == Network::Road ? Tool::Road : network == Network::Rail ? Tool::Rail : Tool::Wire;
}

constexpr std::optional<Network> networkOf(Tool tool) {
    for (const Network network : kNetworks)
        if (toolOf(network) == tool)
            return network;
    return {};
}

} // namespace holm
