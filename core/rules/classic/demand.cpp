#include "core/rules/classic/demand.h"

#include "core/rules/classic/parameters.h"

namespace holm::classic {
namespace {

constexpr double kBirthRate = 0.02;
constexpr double kMostLabour = 1.3;
constexpr double kUnitsPerShop = 3.7;
constexpr double kLeastIndustry = 5;
constexpr std::array kMarket{1.2, 1.1, 0.98};
constexpr double kFirstResidentsRatio = 1.3;
constexpr double kHighestRatio = 2;
constexpr double kValveGain = 600;
constexpr std::array kTaxOffsets{200,  150,  120,  100,  80,   50,   30,   0,    -10,  -40, -100,
                                 -150, -200, -250, -300, -350, -400, -450, -500, -550, -600};
constexpr int kTicksPerCapDecision = 64;
constexpr int kResidentsPerAmenity = 256;

} // namespace

void updateValves(Demand& demand, const Census& census, int tax, Difficulty difficulty) {
    const double workers = static_cast<double>(census.residents) / kResidentsPerJob;
    const auto commerce = static_cast<double>(census.commerce);
    const auto industry = static_cast<double>(census.industry);
    const std::int64_t pastWorkers = demand.earlierMonth.residents / kResidentsPerJob;
    const auto pastJobs = static_cast<double>(demand.earlierMonth.jobs());

    const double employment = workers > 0 ? pastJobs / workers : 1;
    const double labour =
        pastJobs > 0 ? std::min(static_cast<double>(pastWorkers) / pastJobs, kMostLabour) : 1;
    const double wantedCommerce = (workers + commerce + industry) / kUnitsPerShop * labour;
    const double wantedIndustry =
        std::max(kLeastIndustry, industry * labour * byDifficulty(difficulty, kMarket));
    const std::array<double, kSectorCount> ratios{
        workers > 0 ? employment + kBirthRate : kFirstResidentsRatio,
        wantedCommerce / std::max(1.0, commerce), wantedIndustry / std::max(1.0, industry)};

    const int offset = kTaxOffsets[std::min(kHighestTax, tax + static_cast<int>(difficulty))];
    for (int sector = 0; sector < kSectorCount; ++sector) {
        const auto change =
            static_cast<int>(kValveGain * (std::min(kHighestRatio, ratios[sector]) - 1) + offset);
        const int limit = Demand::kLimits[sector];
        demand.valves[sector] =
            std::clamp(demand.valves[sector] + change, -limit, demand.capped[sector] ? 0 : limit);
    }
}

void updateCaps(Demand& demand, const Counts& counts, Tick tick) {
    for (int sector = 0; sector < kSectorCount; ++sector)
        if (const Cap& cap = kCaps[sector]; tick % kTicksPerCapDecision == cap.phase)
            demand.capped[sector] = counts.census.*cap.measure > cap.threshold && counts.of(cap.remedy) == 0;
}

void recordMonth(Demand& demand, const Census& census) {
    demand.earlierMonth = demand.latestMonth;
    demand.latestMonth = census;
    demand.amenitiesWanted = static_cast<int>(census.residents / kResidentsPerAmenity);
}

} // namespace holm::classic
