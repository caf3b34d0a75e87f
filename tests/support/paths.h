#pragma once

#include <QString>

namespace holm::test {

/// A file of the checkout, such as "tests/data/first-town.txt".
QString sourceFile(const QString& relativePath);
/// A file of Debian's micropolis-data package, such as "cities/haight.cty".
QString classicDataFile(const QString& relativePath);
/// "holm" or "holm-cli", as built.
QString program(const QString& name);

} // namespace holm::test
