#include "core/io/cty/cty.h"
#include "fuzz/exercise.h"

holm::City holm::fuzz::cityFrom(const QByteArray& input) {
    return io::cty::importCity(input).city;
}
