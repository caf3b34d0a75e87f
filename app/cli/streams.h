#pragma once

// The files and streams of holm-cli. The path "-" is standard input or output.

#include "core/io/city_file.h"

class QFile;

namespace holm::cli {

bool isStandardStream(const QString& path);
void openInput(QFile& file, const QString& path);
QByteArray readInput(const QString& path, qint64 mostBytes);
io::LoadedCity readCity(const QString& path);
/// A file is replaced atomically.
void writeOutput(const QString& path, const QByteArray& bytes);
/// To be called before the work starts, so that none is wasted on an output that cannot be written,
/// or that would destroy one of the inputs.
void checkOutput(const QString& path, const QStringList& inputs = {});
/// Whether writing to the one would replace the other, however they are spelt.
bool isSameOutput(const QString& a, const QString& b);

/// A line on standard output, at once.
void print(const QString& line);
void printVersion();
/// A line on standard error: progress, notes and failures.
void tell(const QString& line);

} // namespace holm::cli
