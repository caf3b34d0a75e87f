#pragma once

#include <cstdint>

namespace holm::classic {

/// In the order of disasterTable(). The state stores these numbers, so a new one goes last. Explosions never
/// come at random.
enum class Disaster : std::uint8_t { Fire, Flood, Earthquake, Tornado, Monster, Meltdown, Explosion };
inline constexpr int kDisasterCount = 7;

} // namespace holm::classic
