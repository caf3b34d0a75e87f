#include "ui/render/art/buildings.h"

namespace holm::render {

const BuildingArt& artOf(const BuildingKind& kind) {
    for (const std::span<const BuildingArt> table :
         {std::span(&kResidentialArt, 1), std::span(&kCommercialArt, 1), std::span(&kIndustrialArt, 1),
          kCivicArt, kUtilityArt, kOneCellArt})
        for (const BuildingArt& art : table)
            if (qstrcmp(art.name, kind.picture) == 0)
                return art;
    return kCivicArt.front();
}

} // namespace holm::render
