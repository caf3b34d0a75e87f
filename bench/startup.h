#pragma once

#include <QStringList>

namespace holm::bench {

/// With this as its first argument the benchmark only calls reportStartUp() with the others.
inline constexpr const char* kWindowOption = "--window";

/// Starts the window as the program does, opens the files, and prints what that took.
int reportStartUp(const QStringList& files);

} // namespace holm::bench
