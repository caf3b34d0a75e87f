#include "core/rules/classic/traffic.h"

namespace holm::classic {
namespace {

constexpr std::uint8_t kJam = 200;
constexpr std::uint8_t kJamFade = 34;
constexpr std::uint8_t kFade = 24;
constexpr int kAverageTenths = 24;

} // namespace

void fadeTraffic(FineLayer& traffic) {
    for (std::uint8_t& block : traffic.write()) {
        const std::uint8_t fade = block > kJam ? kJamFade : kFade;
        block = static_cast<std::uint8_t>(std::max(block, fade) - fade);
    }
}

int averageTraffic(const FineLayer& traffic, const FineLayer& landValue) {
    const auto loads = traffic.values();
    const auto values = landValue.values();
    int sum = 0;
    int count = 0;
    for (std::size_t i = 0; i < loads.size(); ++i) {
        const std::uint8_t counts = values[i] != 0 ? 1 : 0;
        sum += static_cast<std::uint8_t>(loads[i] * counts);
        count += counts;
    }
    return sum / (count + 1) * kAverageTenths / 10;
}

int countHeavyRoads(const FineLayer& traffic, const FineLayer& roads) {
    const auto loads = traffic.values();
    const auto cells = roads.values();
    int heavy = 0;
    for (std::size_t i = 0; i < loads.size(); ++i)
        heavy += static_cast<std::uint8_t>(cells[i] * (loads[i] >= kHeavyTraffic ? 1 : 0));
    return heavy;
}

} // namespace holm::classic
