#pragma once

// The files and streams of holm-cli. The path "-" is standard input or output.

#include "core/io/city_file.h"
#include "core/io/files.h"

namespace holm::cli {

bool isStandardStream(const QString& path);
io::InputFile openInput(const QString& path);
io::LoadedCity readCity(const QString& path);
io::OutputFile openOutput(const QString& path);
/// A file is replaced atomically.
void writeOutput(const QString& path, const QByteArray& bytes);

/// A line on standard output, at once.
void print(const QString& line);
void printVersion();
/// A line on standard error: notes and failures.
void tell(const QString& line);
/// The same, after the program's name.
void complain(const QString& message);
/// A line that the next one overwrites, if standard error is a terminal.
void showProgress(const QString& line);
void clearProgress();

} // namespace holm::cli
