#pragma once

#include <QByteArray>
#include <QString>

namespace holm::io {

/// Throws Error if the file cannot be read, or is longer than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);
/// Every file that Holm writes goes through here. On failure it throws Error and the old file stays whole.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace holm::io
