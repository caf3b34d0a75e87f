#pragma once

#include <QByteArray>
#include <QString>

class QFile;

namespace holm {
class Error;
}

namespace holm::io {

/// Throws Error if the file cannot be read, or is longer than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);
/// Every file that Holm writes goes through here. On failure it throws Error and the old file stays whole.
void writeFile(const QString& path, const QByteArray& bytes);

// The two halves of readFile(), for a reader that looks at the first bytes before it takes the rest.
void openForReading(QFile& file);
QByteArray readRest(QFile& file, qint64 mostBytes);

/// `cause` is a sentence.
Error cannotOpen(const QString& path, const QString& cause);
Error cannotWrite(const QString& path, const QString& cause);

/// Whether both paths lead to one existing file.
bool isSameFile(const QString& a, const QString& b);

} // namespace holm::io
