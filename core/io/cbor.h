#pragma once

// A city as CBOR: what a .holm file holds once it is unpacked.

#include "core/city/city.h"
#include "core/io/holm_format.h"

namespace holm::io {

QByteArray cityToCbor(const City& city);
/// Reads every version of the format. Throws Error with the cause.
City cityFromCbor(const Unpacked& contents);

} // namespace holm::io
