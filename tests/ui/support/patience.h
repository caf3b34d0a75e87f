#pragma once

namespace holm::test {

/// How long a test waits for what must happen, in milliseconds: enough for a very busy machine.
inline constexpr int kPatience = 120'000;

} // namespace holm::test
