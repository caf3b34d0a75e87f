#include "core/edit/repeat.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace holm {

City repeatedCity(City city, MapSize size) {
    const Map source = city.map;
    if (size.width < source.width() || size.height < source.height())
        throw Error(Tr::tr("The new size is in cells, and must be at least the city’s %1 × %2.")
                        .arg(source.width())
                        .arg(source.height()));
    Map map(size);
    for (const CellPos pos : map.bounds()) {
        const CellPos original{pos.x % source.width(), pos.y % source.height()};
        const Cell cell = source[original];
        const CellRect whole = footprintOf(original, cell).intersected(source.bounds());
        const bool isCut = !map.contains(pos - original + CellPos{whole.right() - 1, whole.bottom() - 1});
        map.set(pos, isCut ? Cell{cell.ground} : cell);
    }
    city.replaceMap(std::move(map));
    if (const auto adopt = city.rules().adoptBuiltMap)
        adopt(city);
    return city;
}

} // namespace holm
