#pragma once

// A city as CBOR: what a .holm file holds once it is unpacked.

#include "core/city/city.h"

namespace holm::io {

QByteArray cityToCbor(const City& city);
/// Throws Error with the cause.
City cityFromCbor(const QByteArray& cbor);

} // namespace holm::io
