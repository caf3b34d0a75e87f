#pragma once

#include "core/map/grid.h"
#include "core/rules/town/mix_graph.h"

namespace holm::town {

/// How many people a partial game must have to stand any chance of a target score. Both bounds play an
/// easier game backward from the end, so a game that fails either can safely be dropped.
///
/// `step` counts ticks from the problem's start. `income` is the starting funds and all tax so far.
class Bounds {
public:
    Bounds(const Problem& problem, const MixGraph& graph, Population target);

    /// Income beyond this buys nothing more.
    Money ampleIncome() const { return std::ssize(bestGrowth_) - 1; }

    /// If money were no object, and each layer always had its best mix. The cursor still has `wait` ticks
    /// to travel.
    Population neededForTime(int step, int layer, int wait) const {
        const int ready = std::min(step + wait, ticks_);
        return before(byLayer_[{layer, ready}], layerGrowth_[layer], ready - step);
    }
    /// If building took no time, so that the town always had the best mix that its income buys.
    Population neededForMoney(int step, Money income) const;

private:
    /// The people needed so many ticks before `needed` are.
    static Population before(Population needed, Population growth, int ticks) {
        return needed == 0 ? 0 : std::clamp<Population>(needed - growth * ticks, 0, kMostPopulation + 1);
    }
    int yearOf(int step) const { return (step + kTicksPerYear - firstTaxStep_ - 1) / kTicksPerYear; }
    /// One past the step that ends a year with its tax, or with the end of the game.
    int endOf(int year) const { return std::min(ticks_, firstTaxStep_ + 1 + year * kTicksPerYear); }

    void measure(const MixGraph& graph);
    void boundByTime(const Problem& problem, Population target);
    void boundByMoney(Population target);

    int ticks_;
    int firstTaxStep_ = 0;
    std::vector<Population> layerGrowth_;
    /// By income: the best growth, and the last layer, that it can buy.
    std::vector<Population> bestGrowth_;
    std::vector<int> lastLayer_;
    /// By layer and step.
    Grid<Population> byLayer_;
    /// By income and year: what is needed at the year's end, before its tax.
    Grid<Population> byIncome_;
};

} // namespace holm::town
