#pragma once

#include "core/rules/classic/simulation.h"

namespace holm::classic {

inline constexpr int kCityClassCount = 6;

/// 0 for a village, up to 5 for a megalopolis.
int cityClassOf(std::int64_t population);
QString nameOfCityClass(int cityClass);
/// The population that a city of this class is above.
std::int64_t thresholdOfCityClass(int cityClass);

QString nameOf(Problem problem);
QString nameOf(Factor factor);

struct Complaint {
    Problem problem = kCrimeProblem;
    /// Of all the problems together, from 0 to 1.
    double share = 0;
};
/// The four largest problems at most, the worst first.
std::vector<Complaint> worstProblems(const Evaluation& evaluation);
Money assessedValue(const ClassicSimulation& sim);

/// The yearly evaluation.
void evaluate(ClassicSimulation& sim, Random& random);

} // namespace holm::classic
