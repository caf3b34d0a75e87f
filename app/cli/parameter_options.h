#pragma once

// --set KEY=VALUE, and the options that some parameters have of their own, such as --tax.

#include "app/cli/arguments.h"
#include "core/model/parameters.h"

namespace holm::cli {

/// Whether a parameter's own option takes one value, or several with commas between them.
enum class Values : std::uint8_t { One, List };

/// A parameter, and the values that its own option gave.
struct Variation {
    const Parameter* parameter;
    std::vector<double> values;
};

/// The rules are not known yet, so this declares the options of all.
void declareParameters(Arguments& arguments, Values values = Values::One);

/// What the parameters' own options ask for, switches aside, in the order of the rows. Throws Error if
/// one of them belongs to other rules.
std::vector<Variation> variationsOf(const Arguments& arguments, const RuleSet& rules,
                                    Values values = Values::List);
/// What --set and the switches ask for; with Values::One, also the other options.
std::vector<ParameterValue> settingsOf(const Arguments& arguments, const RuleSet& rules,
                                       Values values = Values::One);

} // namespace holm::cli
