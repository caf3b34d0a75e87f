// A whole file, as Open reads it.

#include "core/io/city_file.h"
#include "fuzz/exercise.h"

holm::City holm::fuzz::cityFrom(const QByteArray& input) {
    return io::decodeCity(input, {}).city;
}
