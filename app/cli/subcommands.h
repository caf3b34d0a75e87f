#pragma once

// Each subcommand has a row in main.cpp. It gets the arguments after its name, and throws Error to fail.

#include <QStringList>

namespace holm::cli {

int runNew(const QStringList& arguments);
int runInfo(const QStringList& arguments);
int runConvert(const QStringList& arguments);
int runRun(const QStringList& arguments);
int runForecast(const QStringList& arguments);
int runRender(const QStringList& arguments);
int runTown(const QStringList& arguments);

} // namespace holm::cli
