#include "core/rules/town/simulation.h"

namespace holm::town {
namespace {

constexpr Unit kMillionsPerYearUnit{Tr::mark("$M a year"), Format::Money};
constexpr Unit kMillionsUnit{Tr::mark("Money ($M)"), Format::Money};
constexpr Unit kWeightShareUnit{Tr::mark("% of weight"), Format::Percent, Tr::mark("Shares of the weight")};
constexpr Unit kImbalanceWeightUnit{Tr::mark("Weight"), Format::Decimal};

/// A row is only asked about cities of its own rule set, so the cast needs no check.
const Mix& mixOf(const City& city) {
    return static_cast<const TownSimulation&>(city.simulation()).mix();
}

} // namespace

std::vector<Measure> measureTable() {
    using Form = Measure::Form;
    using Rank = Measure::Rank;
    return {
        populationMeasure(),
        {.key = u"taxes_millions"_s,
         .name = Tr::mark("Town taxes"),
         .definition = Tr::mark("The latest yearly tax of a Town, in millions."),
         .value = [](const City& city) { return static_cast<double>(simulationOf(city).state.lastTax); },
         .unit = kMillionsPerYearUnit,
         .chart = Chart::Budget,
         .rank = Rank::Main,
         .form = Form::Income,
         .colour = Measure::kGreen},
        {.key = u"funds_millions"_s,
         .name = Tr::mark("Town funds"),
         .definition = Tr::mark("The money that a Town has, in millions."),
         .value = [](const City& city) { return static_cast<double>(city.funds); },
         .unit = kMillionsUnit,
         .chart = Chart::Budget,
         .rank = Rank::Headline,
         .column = {4, "funds"}},
        {.key = u"residential_weight_share"_s,
         .name = Tr::mark("Residential weight"),
         .definition = Tr::mark(
             "The homes' share of the weight of all a Town's buildings, which is best at a quarter."),
         .value = [](const City& city) { return mixOf(city).share(kHome); },
         .unit = kWeightShareUnit,
         .chart = Chart::Balance,
         .rank = Rank::Main,
         .colour = Measure::kGreen},
        {.key = u"commercial_weight_share"_s,
         .name = Tr::mark("Commercial weight"),
         .definition = Tr::mark(
             "The shops' share of the weight of all a Town's buildings, which is best at a quarter."),
         .value = [](const City& city) { return mixOf(city).share(kShop); },
         .unit = kWeightShareUnit,
         .chart = Chart::Balance,
         .rank = Rank::Main,
         .colour = Measure::kBlue},
        {.key = u"industrial_weight_share"_s,
         .name = Tr::mark("Industrial weight"),
         .definition = Tr::mark(
             "The factories' share of the weight of all a Town's buildings, which is best at a quarter."),
         .value = [](const City& city) { return mixOf(city).share(kFactory); },
         .unit = kWeightShareUnit,
         .chart = Chart::Balance,
         .rank = Rank::Main,
         .colour = Measure::kAmber},
        {.key = u"power_weight_share"_s,
         .name = Tr::mark("Power weight"),
         .definition = Tr::mark(
             "The plants' share of the weight of all a Town's buildings, which is best at a quarter."),
         .value = [](const City& city) { return mixOf(city).share(kPlant); },
         .unit = kWeightShareUnit,
         .chart = Chart::Balance,
         .rank = Rank::Main,
         .colour = Measure::kViolet},
        {.key = u"imbalance"_s,
         .name = Tr::mark("Imbalance"),
         .definition = Tr::mark("How far the four kinds' weights are from a quarter each, added "
                                "up: a Town grows while it is under 0.5."),
         .value = [](const City& city) { return mixOf(city).shownImbalance(); },
         .unit = kImbalanceWeightUnit,
         .chart = Chart::Balance,
         .rank = Rank::Headline,
         .limit = 0.5,
         .column = {2, "imbalance"}},
        // The original's score. Dividing the people by 1,000 would change its last digit.
        {.key = u"population_thousands"_s,
         .value = [](const City& city) { return thousandsOf(simulationOf(city).state.population); },
         .isKept = false,
         .column = {1, "population"}},
        {.key = u"size"_s,
         .value = [](const City& city) { return mixOf(city).shownSize(); },
         .isKept = false,
         .column = {3, "size"}},
    };
}

} // namespace holm::town
