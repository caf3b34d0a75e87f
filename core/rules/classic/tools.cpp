#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/rules/classic/simulation.h"

namespace holm::classic {
namespace {

constexpr Money kReclaimPrice = 25;
constexpr Money kDigPrice = 25;
constexpr Money kPlantingPrice = 3;
constexpr Money kBlastingPrice = 50;

} // namespace

std::vector<Tool> makeTools() {
    std::vector<Tool> tools = toolsOf(kKinds);
    // The ornaments end the tool box's rows of plants and of stations.
    const auto addBefore = [&](Cover next, const Tool& tool) {
        tools.insert(std::ranges::find(tools, next, &Tool::cover), tool);
    };
    addBefore(Kind::Police, toolOf(Cover::Park, 10, Tr::mark("Raises the value of the land around it.")));
    addBefore(Kind::Stadium, toolOf(Cover::Fountain, 10, Tr::mark("An ornament.")));
    tools.insert(
        tools.end(),
        {
            toolOf(Network::Road, 10, 50, Tr::mark("Every zone needs road or rail along one of its sides.")),
            toolOf(Network::Rail, 20, 100,
                   Tr::mark("Serves zones like a road, with no traffic and no pollution.")),
            toolOf(Network::Wire, 5, 25,
                   Tr::mark("Carries power. Buildings that touch pass it on by themselves.")),
            bulldozer(kClearingPrice, Tr::mark("Clears buildings, networks, woods and rubble.")),
            toolOf(Ground::Water, kDigPrice, Tr::mark("Water raises the value of the land around it.")),
            toolOf(Ground::Grass, kReclaimPrice,
                   Tr::mark("Open land. Reclaims water from the shore, and blasts rock.")),
            toolOf(Ground::Forest, kPlantingPrice,
                   Tr::mark("Woods raise the value of the land around them.")),
            toolOf(Ground::Sand, {}, Tr::mark("Open land, like grass.")),
            toolOf(Ground::Marsh, {}, Tr::mark("Counts as nature, and is cleared by building on it.")),
            toolOf(Ground::Rock, {}, Tr::mark("Nothing can be built on rock.")),
        });
    return tools;
}

std::optional<Money> ClassicSimulation::landPrice(Ground from, Ground to) const {
    if (to != Ground::Water && to != Ground::Grass && to != Ground::Forest)
        return {};
    const Money removal = from == Ground::Water ? kReclaimPrice : from == Ground::Rock ? kBlastingPrice : 0;
    const Money making = to == Ground::Water ? kDigPrice : to == Ground::Forest ? kPlantingPrice : 0;
    return std::max(kClearingPrice, removal + making);
}

} // namespace holm::classic
