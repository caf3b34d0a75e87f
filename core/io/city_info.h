#pragma once

#include "core/model/city.h"

#include <QJsonObject>

namespace holm::io {

/// A summary of a city for other programs, as `holm-cli info` prints it. Its keys are never translated.
QJsonObject cityInfo(const City& city, const QStringList& notes = {});

} // namespace holm::io
