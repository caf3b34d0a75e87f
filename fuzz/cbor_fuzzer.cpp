// What a .holm file holds behind its checksum, which mutations of the file itself never get past.

#include "core/io/cbor.h"
#include "fuzz/exercise.h"

holm::City holm::fuzz::cityFrom(const QByteArray& input) {
    return io::cityFromCbor(input);
}
