#pragma once

#include "core/model/simulation.h"

namespace holm::classic {

inline constexpr int kDefaultTax = 7;
inline constexpr int kHighestTax = 20;

/// In the order of the enum Difficulty.
inline constexpr ParameterRange::Choice kDifficulties[]{
    {"easy", Tr::mark("Easy"),
     Tr::mark("%1 to start with. Taxes yield most, roads cost least, and disasters are rare.")},
    {"medium", Tr::mark("Medium", "difficulty"),
     Tr::mark("%1 to start with. Less tax and demand, dearer roads, and twice the disasters.")},
    {"hard", Tr::mark("Hard"),
     Tr::mark("%1 to start with. Least tax and demand, dearest roads, eight times the disasters.")},
};

// clang-format off
inline constexpr Parameter kParameters[]{
    {"tax", Tr::mark("Tax"), range::percent(0, kHighestTax, kDefaultTax),
     Tr::mark("A higher tax brings in more, and lowers demand."),
     {.line = "tax", .option = "tax", .step = 3, .uses = Parameter::kTaxRate | Parameter::kInInfo}},
    {"transport_funding", Tr::mark("Transport funding"), range::percent(0, 100, 100),
     Tr::mark("Underfunded roads and rails crumble."), {.line = "fund transport", .option = "transport"}},
    {"police_funding", Tr::mark("Police funding"), range::percent(0, 100, 100),
     Tr::mark("Underfunded stations cover less ground."), {.line = "fund police", .option = "police"}},
    {"fire_funding", Tr::mark("Fire funding"), range::percent(0, 100, 100),
     Tr::mark("Underfunded stations cover less ground."), {.line = "fund fire", .option = "fire"}},
    {"difficulty", Tr::mark("Difficulty"), range::oneOf(kDifficulties),
     Tr::mark("A harder city starts with less money, earns less and has more disasters."),
     {.line = "difficulty", .option = "difficulty",
      .uses = Parameter::kAskedAtStart | Parameter::kInCityDetails | Parameter::kInInfo}},
    {"disasters", Tr::mark("Random disasters"), range::onOrOff(true),
     Tr::mark("Fires, floods and the other disasters strike by chance."),
     {.line = "disasters", .option = "no-disasters", .uses = Parameter::kAskedAtStart | Parameter::kInInfo}},
};
// clang-format on

/// As in `parameter<int>(sim, "tax")`, which compiles to one read from an array.
template <typename T = double>
T parameter(const Simulation& sim, ParameterIndex<kParameters> key) {
    return static_cast<T>(sim.parameterAt(key.value));
}

} // namespace holm::classic
