#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace holm::classic {

/// The numbers are stored in .holm files, so a new one needs a new format version. Explosions never come at
/// random.
enum class Disaster : std::uint8_t { Fire, Flood, Earthquake, Tornado, Monster, Meltdown, Explosion };
inline constexpr int kDisasterCount = 7;

QString nameOf(Disaster disaster);
/// The untranslated name, as in scripts.
QString keyOf(Disaster disaster);

} // namespace holm::classic
