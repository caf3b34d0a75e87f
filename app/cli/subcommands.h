#pragma once

// Each subcommand has a row in main.cpp. It gets the arguments after its name, and throws Error to fail.

#include <QStringList>

namespace holm::cli {

int runNew(const QStringList& words);
int runInfo(const QStringList& words);
int runConvert(const QStringList& words);
int runRun(const QStringList& words);
int runForecast(const QStringList& words);
int runRender(const QStringList& words);
int runTown(const QStringList& words);

} // namespace holm::cli
