#pragma once

// A city as CBOR: what a .holm file holds once it is unpacked.

#include "core/io/holm_format.h"
#include "core/model/city.h"

namespace holm::io {

QByteArray cityToCbor(const City& city);
/// Reads every version of the format. Throws Error with the cause.
City cityFromCbor(const Unpacked& contents);

/// The same for a map alone, with the key of the rules whose buildings it has.
QByteArray mapToCbor(const Map& map);
Map mapFromCbor(const Unpacked& contents);

} // namespace holm::io
