#pragma once

#include "core/rules/classic/simulation.h"

namespace holm::test {

/// A Classic city on grass, with ample funds and no random disasters, after a script has built it.
City flatCity(const QByteArray& script = {}, MapSize size = {64, 64}, int seed = 1);
/// The town of tests/data/first-town.txt, not yet run.
City firstTown(int seed = 1);
/// A city of Debian's micropolis-data at 7% tax, with ample funds and no random disasters.
City classicCity(const QString& file, int seed = 1);

/// Puts the zone anchored there at a level.
void setLevel(City& city, CellPos anchor, int level);
void setCover(City& city, CellPos pos, Cover cover);
const classic::Building& buildingAt(const City& city, CellPos anchor);
int countCells(const Map& map, Cover cover);
/// Whether the index that was kept up to date equals one made from scratch.
bool hasTrueIndex(City city);

} // namespace holm::test

/// Like QCOMPARE, for a figure that chance moves.
#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    do {                                                                                                     \
        const auto actual_ = static_cast<double>(actual);                                                    \
        QVERIFY2(                                                                                            \
            std::abs(actual_ - (expected)) <= (tolerance),                                                   \
            (#actual " is " + QByteArray::number(actual_) + ", not " + QByteArray::number(1.0 * (expected))) \
                .data());                                                                                    \
    } while (false)
