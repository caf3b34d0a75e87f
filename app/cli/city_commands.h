#pragma once

#include <QStringList>

namespace holm::cli {

int runNew(const QStringList& arguments);
int runInfo(const QStringList& arguments);
int runConvert(const QStringList& arguments);
int runRun(const QStringList& arguments);
int runRender(const QStringList& arguments);

} // namespace holm::cli
