#pragma once

#include "core/model/city.h"

#include <QByteArray>

namespace holm::fuzz {

/// Each target defines this. It throws Error to refuse the input.
City cityFrom(const QByteArray& input);

} // namespace holm::fuzz
