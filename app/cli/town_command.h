#pragma once

#include <QStringList>

namespace holm::cli {

int runTown(const QStringList& arguments);

} // namespace holm::cli
