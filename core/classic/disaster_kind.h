#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace holm::classic {

/// The order is stored in .holm files. Explosions never come at random.
enum class Disaster : std::uint8_t { Fire, Flood, Earthquake, Tornado, Monster, Meltdown, Explosion };
inline constexpr int kDisasterCount = 7;

QString nameOf(Disaster disaster);
/// The untranslated name, as in scripts.
QString keyOf(Disaster disaster);

} // namespace holm::classic
