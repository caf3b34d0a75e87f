// What a .holm file holds behind its checksum, which mutations of the file itself never get past.

#include "core/io/cbor.h"
#include "fuzz/exercise.h"

holm::City holm::fuzz::cityFrom(const QByteArray& input) {
    // Version 2 is the first to list its covers.
    return io::cityFromCbor({input.contains("covers") ? io::kFormatVersion : 1, input});
}
