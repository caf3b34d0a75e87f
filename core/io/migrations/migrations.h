#pragma once

// Each migration turns the CBOR of one released format version into that of the next, and has a file of
// its own. It knows its version by heart, and nothing of today's enums. The reader then checks the
// result, so a migration may pass damage on.

#include "core/io/holm_format.h"

#include <QCborMap>

#include <array>

namespace holm::io {

QCborMap fromVersion1(QCborMap city);

inline constexpr std::array kMigrations{fromVersion1};
static_assert(kMigrations.size() + 1 == kFormatVersion);

} // namespace holm::io
