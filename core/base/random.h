#pragma once

#include <cstdint>

namespace holm {

/// Scrambles 64 bits so that neighbouring inputs give unrelated outputs (SplitMix64's finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// SplitMix64. Unlike the standard distributions it gives the same numbers on every platform.
struct Random {
    static constexpr std::uint64_t kStride = 0x9e3779b97f4a7c15;

    std::uint64_t state = 0;

    static constexpr Random seeded(std::uint64_t seed) { return {scramble(seed + kStride)}; }

    constexpr std::uint64_t next() { return scramble(state += kStride); }
    /// Uniform in 0..count-1.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }
    /// Uniform in low..high.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool oneIn(int count) { return below(count) == 0; }

    friend bool operator==(Random, Random) = default;
};

} // namespace holm
