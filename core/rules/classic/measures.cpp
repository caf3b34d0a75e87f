#include "core/rules/classic/demand.h"
#include "core/rules/classic/simulation.h"

namespace holm::classic {
namespace {

constexpr Unit kDollarsPerYearUnit{Tr::mark("$ a year"), Format::Money, Tr::mark("Taxes and spending")};
constexpr Unit kDollarsUnit{Tr::mark("Money ($)"), Format::Money};
constexpr Unit kPopulationShareUnit{Tr::mark("% of population"), Format::Percent, Tr::mark("Sector shares")};
constexpr Unit kDemandUnit{Tr::mark("Points"), Format::Whole, Tr::mark("Demand")};
constexpr Unit kRatioUnit{Tr::mark("Ratio"), Format::Decimal};
constexpr Unit kLevelUnit{Tr::mark("Level"), Format::Whole, Tr::mark("Living conditions")};
constexpr Unit kPointsUnit{Tr::mark("Points"), Format::Whole};

constexpr int kPeoplePerLevel = kPeoplePerUnit * kResidentsPerJob;

// A row is only asked about cities of its own rule set, so these casts need no check.
const State& stateOf(const City& city) {
    return static_cast<const ClassicSimulation&>(city.simulation()).state;
}

const Census& censusOf(const City& city) {
    return static_cast<const ClassicSimulation&>(city.simulation()).index.counts.census;
}

const Statement& accountsOf(const City& city) {
    return stateOf(city).lastBudget;
}

double residentsOf(const City& city) {
    return static_cast<double>(kPeoplePerUnit * censusOf(city).residents);
}

double commercialJobsOf(const City& city) {
    return static_cast<double>(kPeoplePerLevel * censusOf(city).commerce);
}

double industrialJobsOf(const City& city) {
    return static_cast<double>(kPeoplePerLevel * censusOf(city).industry);
}

/// At least 1, to divide by.
double everybodyIn(const City& city) {
    return std::max(1.0, static_cast<double>(censusOf(city).people()));
}

} // namespace

std::vector<Measure> measureTable() {
    using Form = Measure::Form;
    using Rank = Measure::Rank;
    return {
        populationMeasure({1, "population"}, {1, "population"}),
        {.key = u"residents_people"_s,
         .name = Tr::mark("Residents"),
         .definition = Tr::mark("The people who live in residential zones."),
         .value = residentsOf,
         .unit = kPeopleUnit,
         .colour = Measure::kGreen,
         .column = {2, "residents", kPeoplePerUnit}},
        {.key = u"commercial_jobs"_s,
         .name = Tr::mark("Commercial jobs"),
         .definition = Tr::mark("The jobs in commercial zones, each counted as one person."),
         .value = commercialJobsOf,
         .unit = kPeopleUnit,
         .colour = Measure::kBlue,
         .column = {3, "commerce", kPeoplePerLevel}},
        {.key = u"industrial_jobs"_s,
         .name = Tr::mark("Industrial jobs"),
         .definition = Tr::mark("The jobs in industrial zones, each counted as one person."),
         .value = industrialJobsOf,
         .unit = kPeopleUnit,
         .colour = Measure::kAmber,
         .column = {4, "industry", kPeoplePerLevel}},
        {.key = u"taxes"_s,
         .name = Tr::mark("Taxes"),
         .definition = Tr::mark("The tax collected at the latest yearly budget."),
         .value = [](const City& city) { return static_cast<double>(accountsOf(city).taxes); },
         .unit = kDollarsPerYearUnit,
         .chart = Chart::Budget,
         .rank = Rank::Main,
         .form = Form::Income,
         .colour = Measure::kGreen},
        {.key = u"transport_spending"_s,
         .name = Tr::mark("Transport spending"),
         .definition = Tr::mark("What the latest yearly budget paid for roads and rails."),
         .value = [](const City& city) { return static_cast<double>(accountsOf(city).paid[kTransport]); },
         .unit = kDollarsPerYearUnit,
         .chart = Chart::Budget,
         .form = Form::Spending,
         .colour = Measure::kAmber},
        {.key = u"police_spending"_s,
         .name = Tr::mark("Police spending"),
         .definition = Tr::mark("What the latest yearly budget paid for police stations."),
         .value = [](const City& city) { return static_cast<double>(accountsOf(city).paid[kPoliceService]); },
         .unit = kDollarsPerYearUnit,
         .chart = Chart::Budget,
         .form = Form::Spending,
         .colour = Measure::kBlue},
        {.key = u"fire_spending"_s,
         .name = Tr::mark("Fire spending"),
         .definition = Tr::mark("What the latest yearly budget paid for fire stations."),
         .value = [](const City& city) { return static_cast<double>(accountsOf(city).paid[kFireService]); },
         .unit = kDollarsPerYearUnit,
         .chart = Chart::Budget,
         .form = Form::Spending,
         .colour = Measure::kRed},
        {.key = u"cash_flow"_s,
         .name = Tr::mark("Cash flow"),
         .definition = Tr::mark(
             "The taxes less the spending of the latest yearly budget, without the cost of building."),
         .value = [](const City& city) { return static_cast<double>(accountsOf(city).cashFlow()); },
         .unit = kDollarsPerYearUnit,
         .chart = Chart::Budget,
         .form = Form::Net,
         .colour = Measure::kViolet,
         .column = {11, "cash_flow"}},
        {.key = u"funds_dollars"_s,
         .name = Tr::mark("Funds"),
         .definition = Tr::mark("The money that the city has, in dollars."),
         .value = [](const City& city) { return static_cast<double>(city.funds); },
         .unit = kDollarsUnit,
         .chart = Chart::Budget,
         .rank = Rank::Headline,
         .column = {10, "funds"},
         .goal = {3, "funds"}},
        {.key = u"residential_share"_s,
         .name = Tr::mark("Residential share"),
         .definition = Tr::mark("The residents, as a share of the population."),
         .value = [](const City& city) { return residentsOf(city) / everybodyIn(city); },
         .unit = kPopulationShareUnit,
         .chart = Chart::Balance,
         .rank = Rank::Main,
         .colour = Measure::kGreen},
        {.key = u"commercial_share"_s,
         .name = Tr::mark("Commercial share"),
         .definition = Tr::mark("The commercial jobs, as a share of the population."),
         .value = [](const City& city) { return commercialJobsOf(city) / everybodyIn(city); },
         .unit = kPopulationShareUnit,
         .chart = Chart::Balance,
         .rank = Rank::Main,
         .colour = Measure::kBlue},
        {.key = u"industrial_share"_s,
         .name = Tr::mark("Industrial share"),
         .definition = Tr::mark("The industrial jobs, as a share of the population."),
         .value = [](const City& city) { return industrialJobsOf(city) / everybodyIn(city); },
         .unit = kPopulationShareUnit,
         .chart = Chart::Balance,
         .rank = Rank::Main,
         .colour = Measure::kAmber},
        {.key = u"residential_demand"_s,
         .name = Tr::mark("Residential demand"),
         .definition =
             Tr::mark("How strongly residential zones tend to grow or decline, from -2,000 to 2,000."),
         .value = [](const City& city) -> double { return stateOf(city).demand.valves[kResidential]; },
         .unit = kDemandUnit,
         .chart = Chart::Balance,
         .colour = Measure::kGreen},
        {.key = u"commercial_demand"_s,
         .name = Tr::mark("Commercial demand"),
         .definition =
             Tr::mark("How strongly commercial zones tend to grow or decline, from -1,500 to 1,500."),
         .value = [](const City& city) -> double { return stateOf(city).demand.valves[kCommercial]; },
         .unit = kDemandUnit,
         .chart = Chart::Balance,
         .colour = Measure::kBlue},
        {.key = u"industrial_demand"_s,
         .name = Tr::mark("Industrial demand"),
         .definition =
             Tr::mark("How strongly industrial zones tend to grow or decline, from -1,500 to 1,500."),
         .value = [](const City& city) -> double { return stateOf(city).demand.valves[kIndustrial]; },
         .unit = kDemandUnit,
         .chart = Chart::Balance,
         .colour = Measure::kAmber},
        {.key = u"job_balance"_s,
         .name = Tr::mark("Job balance"),
         .definition = Tr::mark("Jobs less residents, divided by the population: from -1 with only residents "
                                "to 1 with only jobs."),
         .value = [](const City& city) { return balanceOf(censusOf(city)); },
         .unit = kRatioUnit,
         .chart = Chart::Balance,
         .rank = Rank::Headline},
        {.key = u"crime"_s,
         .name = Tr::mark("Crime"),
         .definition = Tr::mark("The mean crime of the developed land, from 0 to 250."),
         .value = [](const City& city) -> double { return stateOf(city).layers.averageCrime; },
         .unit = kLevelUnit,
         .chart = Chart::Quality,
         .rank = Rank::Main,
         .colour = Measure::kRed,
         .column = {6, "crime"},
         .goal = {5, "crime"},
         .isLessBetter = true},
        {.key = u"pollution"_s,
         .name = Tr::mark("Pollution"),
         .definition = Tr::mark("The mean pollution of the land that has any, from 0 to 255."),
         .value = [](const City& city) -> double { return stateOf(city).layers.averagePollution; },
         .unit = kLevelUnit,
         .chart = Chart::Quality,
         .rank = Rank::Main,
         .colour = Measure::kAmber,
         .column = {7, "pollution"},
         .goal = {6, "pollution"},
         .isLessBetter = true},
        {.key = u"land_value"_s,
         .name = Tr::mark("Land value"),
         .definition = Tr::mark("The mean value of the developed land, from 0 to 250."),
         .value = [](const City& city) -> double { return stateOf(city).layers.averageLandValue; },
         .unit = kLevelUnit,
         .chart = Chart::Quality,
         .colour = Measure::kGreen,
         .column = {5, "land_value"},
         .goal = {4, "land-value"}},
        {.key = u"traffic"_s,
         .name = Tr::mark("Traffic"),
         .definition =
             Tr::mark("The mean traffic of the developed land, times 2.4, at the latest yearly evaluation."),
         .value = [](const City& city) -> double {
             return stateOf(city).evaluation.problems[kTrafficProblem];
         },
         .unit = kLevelUnit,
         .chart = Chart::Quality,
         .colour = Measure::kBlue,
         .column = {8, "traffic"},
         .goal = {7, "traffic"},
         .isLessBetter = true},
        {.key = u"score"_s,
         .name = Tr::mark("Score"),
         .definition =
             Tr::mark("The mean of the latest yearly rating and the score before it, from 0 to 1,000."),
         .value = [](const City& city) -> double { return stateOf(city).evaluation.score; },
         .unit = kPointsUnit,
         .chart = Chart::Quality,
         .rank = Rank::Headline,
         .column = {9, "score"},
         .goal = {2, "score"}},
    };
}

} // namespace holm::classic
