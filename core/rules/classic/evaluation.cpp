#include "core/rules/classic/evaluation.h"

#include "core/base/text.h"
#include "core/rules/classic/budget.h"
#include "core/rules/classic/centres.h"
#include "core/rules/classic/parameters.h"
#include "core/rules/classic/traffic.h"

#include <numeric>

namespace holm::classic {
namespace {

constexpr std::array<std::int64_t, kCityClassCount> kClassThresholds{0, 2000, 10000, 50000, 100000, 500000};
constexpr int kWorstProblem = 255;
constexpr int kHousingTenths = 7;
constexpr int kGrievancePerTaxPoint = 10;
constexpr int kGrievancePerFire = 5;
constexpr int kMostGrievance = 256;
constexpr int kProblemsPerGrievance = 3;
constexpr int kPointsPerGrievance = 4;
constexpr int kSetbackPercent = 85;
constexpr int kSlumpedValve = -1000;
constexpr double kUnfundedShare = 0.9;
constexpr double kShrinkingShare = 0.95;
constexpr int kCitizensPolled = 100;
constexpr std::size_t kProblemsListed = 4;

/// A fire is a lesser matter in a city with more buildings than the largest single town can hold.
int fireProblemOf(const Index& index) {
    constexpr int kFullTown = kTownSide * kTownSide / 9;
    const std::int64_t grievance = std::int64_t{kGrievancePerFire} * index.counts.burning * kFullTown /
                                   std::max(kFullTown, index.buildings.size());
    return static_cast<int>(std::min<std::int64_t>(kWorstProblem, grievance));
}

std::array<int, kProblemCount> problemsOf(const ClassicSimulation& sim) {
    const Layers& layers = sim.state.layers;
    const Census& census = sim.index.counts.census;
    const double workersPerJob =
        census.jobs() == 0
            ? 1
            : static_cast<double>(census.residents) / static_cast<double>(kResidentsPerJob * census.jobs());
    return {layers.averageCrime,
            layers.averagePollution,
            layers.averageLandValue * kHousingTenths / 10,
            kGrievancePerTaxPoint * parameter<int>(sim, "tax"),
            averageTraffic(layers.traffic, layers.landValue),
            static_cast<int>(std::min<double>(kWorstProblem, kWorstProblem * (workersPerJob - 1))),
            fireProblemOf(sim.index)};
}

double growthBonus(double population, double change) {
    if (change < 0)
        return kShrinkingShare + change / (population - change);
    return change < population ? 1 + change / population : 1;
}

/// Works down from a perfect rating, and notes what each step did.
void rate(Evaluation& evaluation, const ClassicSimulation& sim) {
    const State& state = sim.state;
    int rating = Evaluation::kBestScore;
    evaluation.factors = {};
    const auto step = [&](Factor factor, double result) {
        evaluation.factors[factor] += static_cast<int>(result) - rating;
        rating = static_cast<int>(result);
    };
    const auto setBack = [&](Factor factor) { step(factor, rating * kSetbackPercent / 100.0); };
    const auto fund = [&](Factor factor, Service service) {
        step(factor, rating * (1 - (1 - kUnfundedShare) * (1 - state.lastBudget.fundedShare(service))));
    };

    const int grievance =
        std::accumulate(evaluation.problems.begin(), evaluation.problems.end(), 0) / kProblemsPerGrievance;
    step(kProblemsFactor,
         std::clamp(kPointsPerGrievance * (kMostGrievance - grievance), 0, Evaluation::kBestScore));
    for (const bool isCapped : state.demand.capped)
        if (isCapped)
            setBack(kCapsFactor);
    step(kTransportFactor, rating - (kFullUpkeep - upkeepOf(state.lastBudget)));
    fund(kPoliceFactor, kPoliceService);
    fund(kFireCoverFactor, kFireService);
    for (const int valve : state.demand.valves)
        if (valve < kSlumpedValve)
            setBack(kSlumpFactor);
    step(kGrowthFactor, rating * growthBonus(static_cast<double>(evaluation.population),
                                             static_cast<double>(evaluation.populationChange)));
    step(kBurningFactor, rating - evaluation.problems[kFireProblem]);
    step(kTaxFactor, rating - parameter<int>(sim, "tax"));
    step(kPowerFactor, rating * sim.index.power.shareReached(sim.index.buildings));
    // The limits trim the factor that went past them.
    step(rating < 0 ? kProblemsFactor : kGrowthFactor, std::clamp(rating, 0, Evaluation::kBestScore));
}

} // namespace

int cityClassOf(std::int64_t population) {
    int cityClass = 0;
    while (cityClass + 1 < kCityClassCount && population > kClassThresholds[cityClass + 1])
        ++cityClass;
    return cityClass;
}

QString nameOfCityClass(int cityClass) {
    return std::array{Tr::tr("Village"),
                      Tr::tr("Town", "class of city"),
                      Tr::tr("City", "class of city"),
                      Tr::tr("Capital"),
                      Tr::tr("Metropolis"),
                      Tr::tr("Megalopolis")}
        .at(cityClass);
}

std::int64_t thresholdOfCityClass(int cityClass) {
    return kClassThresholds.at(cityClass);
}

QString nameOf(Problem problem) {
    return std::array{Tr::tr("Crime"),   Tr::tr("Pollution"),    Tr::tr("Housing costs"), Tr::tr("Taxes"),
                      Tr::tr("Traffic"), Tr::tr("Unemployment"), Tr::tr("Fires")}
        .at(problem);
}

QString nameOf(Factor factor) {
    return std::array{Tr::tr("Problems"),          Tr::tr("Capped demand"), Tr::tr("Transport funding"),
                      Tr::tr("Police funding"),    Tr::tr("Fire funding"),  Tr::tr("Collapsed demand"),
                      Tr::tr("Population change"), Tr::tr("Fires"),         Tr::tr("Tax rate"),
                      Tr::tr("Blackouts")}
        .at(factor);
}

std::vector<Complaint> worstProblems(const Evaluation& evaluation) {
    std::vector<Complaint> complaints;
    double total = 0;
    for (int problem = 0; problem < kProblemCount; ++problem) {
        if (evaluation.problems[problem] > 0) {
            complaints.push_back(
                {static_cast<Problem>(problem), static_cast<double>(evaluation.problems[problem])});
            total += evaluation.problems[problem];
        }
    }
    std::stable_sort(complaints.begin(), complaints.end(),
                     [](const Complaint& a, const Complaint& b) { return a.share > b.share; });
    complaints.resize(std::min(complaints.size(), kProblemsListed));
    for (Complaint& complaint : complaints)
        complaint.share /= total;
    return complaints;
}

Money assessedValue(const ClassicSimulation& sim) {
    constexpr Money kRoad = 5, kRail = 10;
    const Counts& counts = sim.index.counts;
    Money thousands = kRoad * counts.roads + kRail * counts.rails;
    for (std::size_t row = 0; row < kKindRows.size(); ++row)
        thousands += kKindRows[row].value * counts.buildings[row];
    return 1000 * thousands;
}

void evaluate(ClassicSimulation& sim, Random& random) {
    Evaluation& evaluation = sim.state.evaluation;
    const Census& census = sim.index.counts.census;
    evaluation.populationChange = census.people() - evaluation.population;
    evaluation.population = census.people();
    evaluation.scoreChange = 0;
    if (census.taxBase() == 0)
        return;
    evaluation.isMade = true;
    evaluation.problems = problemsOf(sim);
    rate(evaluation, sim);
    evaluation.scoreChange = (evaluation.score + evaluation.rating()) / 2 - evaluation.score;
    evaluation.score += evaluation.scoreChange;
    evaluation.approval = 0;
    for (int citizen = 0; citizen < kCitizensPolled; ++citizen)
        evaluation.approval += random.below(Evaluation::kBestScore) < evaluation.score ? 1 : 0;
}

} // namespace holm::classic
