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

std::vector<ToolSpec> ClassicSimulation::tools(Mode mode) const {
    const auto plant = [](Cover kind) { return numberText(capacityOf(kind)); };
    std::vector<ToolSpec> tools{
        {Tool::Residential, Cover::Residential, 100, 0,
         Tr::tr("Homes. They need power, a road and clean, valuable land.")},
        {Tool::Commercial, Cover::Commercial, 100, 0,
         Tr::tr("Shops and offices. They do best on valuable land near the centre.")},
        {Tool::Industrial, Cover::Industrial, 100, 0,
         Tr::tr("The first jobs of a town. Industry grows anywhere, and pollutes.")},
        {Tool::Road, Cover::Network, 10, 50, Tr::tr("Every zone needs road or rail along one of its sides.")},
        {Tool::Rail, Cover::Network, 20, 100,
         Tr::tr("Serves zones like a road, with no traffic and no pollution.")},
        {Tool::Wire, Cover::Network, 5, 25,
         Tr::tr("Carries power. Buildings that touch pass it on by themselves.")},
        {Tool::Park, Cover::Park, 10, 0, Tr::tr("Raises the value of the land around it.")},
        {Tool::Fountain, Cover::Fountain, 10, 0, Tr::tr("An ornament.")},
        {Tool::Police, Cover::Police, 500, 0,
         Tr::tr("Lowers crime nearby. It needs power, a road and funding.")},
        {Tool::Fire, Cover::FireStation, 500, 0,
         Tr::tr("Puts out fires nearby. It needs power, a road and funding.")},
        {Tool::Coal, Cover::Coal, 3000, 0, Tr::tr("Powers %1 cells, and pollutes.").arg(plant(Cover::Coal))},
        {Tool::Nuclear, Cover::Nuclear, 5000, 0,
         Tr::tr("Powers %1 cells cleanly, with a slight risk of meltdown.").arg(plant(Cover::Nuclear))},
        {Tool::Seaport, Cover::Seaport, 3000, 0, Tr::tr("Lets a large industry keep growing.")},
        {Tool::Airport, Cover::Airport, 10000, 0, Tr::tr("Lets a large commerce keep growing.")},
        {Tool::Stadium, Cover::Stadium, 5000, 0, Tr::tr("Lets a large population keep growing.")},
        {Tool::Bulldoze, Cover::None, kClearingPrice, 0,
         Tr::tr("Clears buildings, networks, woods and rubble.")},
        {Tool::Water, Cover::None, kDigPrice, 0, Tr::tr("Water raises the value of the land around it.")},
        {Tool::Grass, Cover::None, kReclaimPrice, 0,
         Tr::tr("Open land. Reclaims water from the shore, and blasts rock.")},
        {Tool::Forest, Cover::None, kPlantingPrice, 0,
         Tr::tr("Woods raise the value of the land around them.")},
    };
    if (mode == Mode::Edit) {
        tools.push_back({Tool::Sand, Cover::None, 0, 0, Tr::tr("Open land, like grass.")});
        tools.push_back(
            {Tool::Marsh, Cover::None, 0, 0, Tr::tr("Counts as nature, and is cleared by building on it.")});
        tools.push_back({Tool::Rock, Cover::None, 0, 0, Tr::tr("Nothing can be built on rock.")});
    }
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
