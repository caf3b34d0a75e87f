#pragma once

#include "core/base/units.h"
#include "core/rules/classic/disaster_kind.h"
#include "core/rules/classic/layer.h"

#include <array>
#include <optional>
#include <vector>

namespace holm {
class Archive;
}

namespace holm::classic {

inline constexpr int kTicksPerYear = 48;
inline constexpr int kTicksPerMonth = 4;

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

template <typename T>
constexpr T byDifficulty(Difficulty difficulty, const std::array<T, 3>& values) {
    return values[static_cast<int>(difficulty)];
}

/// These index the arrays below.
enum Sector : std::uint8_t { kResidential, kCommercial, kIndustrial, kSectorCount };
/// In the order in which they are paid.
enum Service : std::uint8_t { kTransport, kFireService, kPoliceService, kServiceCount };
enum Problem : std::uint8_t {
    kCrimeProblem,
    kPollutionProblem,
    kHousingProblem,
    kTaxProblem,
    kTrafficProblem,
    kUnemploymentProblem,
    kFireProblem,
    kProblemCount
};

inline constexpr int kPeoplePerUnit = 20;
/// A level of commerce or industry counts as much as this many residents.
inline constexpr int kResidentsPerJob = 8;

/// R, C and I: the sums of the zones' levels.
struct Census {
    std::int64_t residents = 0;
    std::int64_t commerce = 0;
    std::int64_t industry = 0;

    std::int64_t jobs() const { return commerce + industry; }
    std::int64_t people() const { return kPeoplePerUnit * (residents + kResidentsPerJob * jobs()); }
    /// P, on which taxes are paid.
    std::int64_t taxBase() const { return residents / kResidentsPerJob + jobs(); }
    friend bool operator==(const Census&, const Census&) = default;
};

struct Demand {
    static constexpr std::array<int, kSectorCount> kLimits{2000, 1500, 1500};

    std::array<int, kSectorCount> valves{};
    std::array<bool, kSectorCount> capped{};
    /// The census as the latest tick counted it, before it visited the zones. Empty before the first tick.
    std::optional<Census> counted;
    /// The two latest monthly records. The valves follow the earlier one.
    Census latestMonth;
    Census earlierMonth;
    /// Of hospitals, and of churches.
    int amenitiesWanted = 0;
};

/// One year's accounts.
struct Statement {
    Money taxes = 0;
    std::array<Money, kServiceCount> requested{};
    std::array<Money, kServiceCount> paid{};
    /// Whether cash ran out before the mayor's shares were paid.
    bool fellShort = false;

    Money spending() const { return paid[kTransport] + paid[kFireService] + paid[kPoliceService]; }
    Money cashFlow() const { return taxes - spending(); }
    /// From 0 to 1.
    double fundedShare(Service service) const {
        return requested[service] == 0
                   ? 1
                   : static_cast<double>(paid[service]) / static_cast<double>(requested[service]);
    }
};

/// The steps from a perfect 1000 to a year's rating, in the order in which they are taken.
enum Factor : std::uint8_t {
    kProblemsFactor,
    kCapsFactor,
    kTransportFactor,
    kPoliceFactor,
    kFireCoverFactor,
    kSlumpFactor,
    kGrowthFactor,
    kBurningFactor,
    kTaxFactor,
    kPowerFactor,
    kFactorCount
};

struct Evaluation {
    static constexpr int kFirstScore = 500;
    static constexpr int kBestScore = 1000;

    /// Whether there has been one yet.
    bool isMade = false;
    /// The mean of the score before and this year's rating().
    int score = kFirstScore;
    int scoreChange = 0;
    std::int64_t population = 0;
    std::int64_t populationChange = 0;
    std::array<int, kProblemCount> problems{};
    /// The points that each factor added or took away.
    std::array<int, kFactorCount> factors{};
    /// Of 100 citizens.
    int approval = 0;

    int rating() const {
        int sum = kBestScore;
        for (const int points : factors)
            sum += points;
        return sum;
    }
};

struct Layers {
    FineLayer traffic;
    FineLayer density;
    /// From each block's corner to its city centre.
    FineLayer distance;
    FineLayer landValue;
    FineLayer pollution;
    FineLayer crime;
    NatureLayer nature;
    CoarseLayer police;
    CoarseLayer fire;
    CoarseLayer growth;

    int averageLandValue = 0;
    int averagePollution = 0;
    int averageCrime = 0;

    /// Calls `visit(key, member)` with a pointer to each layer above.
    template <typename Visit>
    static void forEach(Visit visit) {
        visit("traffic", &Layers::traffic);
        visit("density", &Layers::density);
        visit("distance", &Layers::distance);
        visit("land_value", &Layers::landValue);
        visit("pollution", &Layers::pollution);
        visit("crime", &Layers::crime);
        visit("nature", &Layers::nature);
        visit("police", &Layers::police);
        visit("fire", &Layers::fire);
        visit("growth", &Layers::growth);
    }
};

/// A tornado or the monster.
struct Roamer {
    Disaster kind = Disaster::Tornado;
    CellPos pos;
    CellPos from;
    /// Where it is heading; the monster goes home afterwards.
    CellPos goal;
    CellPos home;
    int ticksLeft = 0;
};

/// An earthquake or an explosion, kept for a few ticks so that it can be shown.
struct Shock {
    Disaster kind = Disaster::Earthquake;
    CellPos pos;
    int ticksLeft = 0;
};

struct Disasters {
    static constexpr std::size_t kMostAtOnce = 64;

    /// While above 0, flood water spreads.
    int floodTicks = 0;
    std::vector<Roamer> roamers;
    std::vector<Shock> shocks;
};

/// What the mayor can be told about. The numbers are stored in .holm files, so a change needs a migration.
enum class Topic : std::uint8_t {
    MoreHomes,
    MoreShops,
    MoreIndustry,
    MoreRoads,
    MoreRails,
    NoPlant,
    NoCapacity,
    Blackouts,
    NeedsStadium,
    NeedsAirport,
    NeedsSeaport,
    Pollution,
    Crime,
    Traffic,
    NoFireStation,
    NoPoliceStation,
    HighTax,
    TransportUnderfunded,
    FireUnderfunded,
    PoliceUnderfunded,
    // Those above are states of the city; those below are events.
    MoneyShort,
    NewClass,
    Disaster,
};
inline constexpr int kStandingTopicCount = static_cast<int>(Topic::MoneyShort);

struct Advice {
    static constexpr std::size_t kMostEntries = 100;

    struct Entry {
        Tick tick = 0;
        Topic topic = Topic::MoreHomes;
        /// Which class or disaster.
        int detail = 0;
        std::optional<CellPos> place;
    };

    std::vector<Entry> entries;
    /// How many entries there have ever been.
    std::int64_t given = 0;
    /// For each standing topic, the checks that it must be absent from before it is told again.
    std::array<int, kStandingTopicCount> silence{};
    int highestClass = 0;
};

/// With the map, the date, the funds, the parameters and the random state:
/// all that decides a Classic city's future.
struct State {
    Demand demand;
    Statement lastBudget;
    Evaluation evaluation;
    Layers layers;
    Disasters disasters;
    Advice advice;

    /// A reader expects the layers to have the map's size already.
    void archive(Archive& archive, MapSize map);
};

} // namespace holm::classic
