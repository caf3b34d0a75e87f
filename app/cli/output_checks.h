#pragma once

// To be called before the work starts, so that none is wasted on an output that cannot be written, and so
// that no output destroys another file. Among `inputs`, an empty path is one that was not given.

#include "app/cli/arguments.h"

namespace holm::cli {

void checkOutput(const QString& path, const QStringList& inputs = {});
/// For a table, a picture or a text, which replaces a city only with --force.
void checkExport(const Arguments& arguments, const QString& path, const QStringList& inputs);
void declareForce(Arguments& arguments);

// These see through links, /dev/stdout and the shell's redirections.
bool isInput(const QString& output, const QString& input);
bool isSameOutput(const QString& a, const QString& b);
bool isStandardOutput(const QString& path);

} // namespace holm::cli
