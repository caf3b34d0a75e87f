#include "tests/support/paths.h"

namespace holm::test {

QString sourceFile(const QString& relativePath) {
    return QStringLiteral(HOLM_SOURCE_DIR "/") + relativePath;
}

QString classicDataFile(const QString& relativePath) {
    return qEnvironmentVariable("HOLM_CLASSIC_DATA", QStringLiteral("/usr/share/games/micropolis")) + u'/' +
           relativePath;
}

QString program(const QString& name) {
    return QStringLiteral(HOLM_PROGRAM_DIR "/") + name;
}

} // namespace holm::test
