#pragma once

#include <QStringList>

namespace holm::cli {

int runForecast(const QStringList& arguments);

} // namespace holm::cli
