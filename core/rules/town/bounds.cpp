#include "core/rules/town/bounds.h"

#include <numeric>

namespace holm::town {
namespace {

/// Counting a faster decline as this one keeps the bounds safe and their products in range.
constexpr Population kSteepestDecline = -1'000'000'000'000'000;
constexpr auto kLarger = [](auto a, auto b) { return std::max(a, b); };
constexpr auto kSmaller = [](auto a, auto b) { return std::min(a, b); };

Population peopleFor(int tax) {
    return tax == 0 ? 0 : tax == 1 ? kTaxThreshold + 1 : (tax - 1) * kTaxStep;
}

/// The fewest people who, with the tax that they pay, have what `next` asks of the income after it.
Population neededAtTax(std::span<const Population> next) {
    const int most = static_cast<int>(next.size()) - 1;
    int low = 0;
    for (int high = most; low < high;) {
        if (const int tax = std::midpoint(low, high); peopleFor(tax) >= next[tax])
            high = tax;
        else
            low = tax + 1;
    }
    const Population needed = std::max(peopleFor(low), next[low]);
    return low == 0 ? needed : std::min(needed, next[low - 1]);
}

} // namespace

Bounds::Bounds(const Problem& problem, const MixGraph& graph, Population target)
    : ticks_(problem.ticks()), layerGrowth_(problem.sites.size() + 1, kSteepestDecline) {
    while (!isTaxTick(problem.start.tick + firstTaxStep_))
        ++firstTaxStep_;
    measure(graph);
    boundByTime(problem, target);
    boundByMoney(target);
}

Population Bounds::neededForMoney(int step, Money income) const {
    const int column = static_cast<int>(std::clamp<Money>(income, 0, ampleIncome()));
    const int year = yearOf(std::min(step, ticks_ - 1));
    return before(byIncome_[{column, year}], bestGrowth_[column], endOf(year) - step);
}

void Bounds::measure(const MixGraph& graph) {
    bestGrowth_ = {std::max<Population>(0, graph.nodes.front().growth)};
    lastLayer_ = {0};
    for (const MixGraph::Node& node : graph.nodes) {
        layerGrowth_[node.layer] = std::max(layerGrowth_[node.layer], node.growth);
        for (const MixGraph::Edge& edge : node.edges) {
            const auto income = static_cast<std::size_t>(edge.spent + 1);
            bestGrowth_.resize(std::max(bestGrowth_.size(), income + 1));
            lastLayer_.resize(bestGrowth_.size());
            if (const MixGraph::Node& next = graph.nodes[edge.to]; !next.isStandIn) {
                bestGrowth_[income] = std::max(bestGrowth_[income], next.growth);
                lastLayer_[income] = std::max(lastLayer_[income], next.layer);
            }
        }
    }
    std::partial_sum(bestGrowth_.begin(), bestGrowth_.end(), bestGrowth_.begin(), kLarger);
    std::partial_sum(lastLayer_.begin(), lastLayer_.end(), lastLayer_.begin(), kLarger);
}

void Bounds::boundByTime(const Problem& problem, Population target) {
    const int layers = static_cast<int>(layerGrowth_.size());
    byLayer_ = Grid<Population>({layers, ticks_ + 1}, target);
    for (int step = ticks_; step-- > 0;) {
        for (int layer = 0; layer < layers; ++layer) {
            Population needed = neededForTime(step, layer, 1);
            if (layer + 1 < layers)
                needed = std::min(needed, neededForTime(step, layer + 1, 1 + problem.delayAfter(layer + 1)));
            byLayer_[{layer, step}] = needed;
        }
    }
}

void Bounds::boundByMoney(Population target) {
    const int incomes = static_cast<int>(bestGrowth_.size());
    const int lastYear = yearOf(ticks_ - 1);
    byIncome_ = Grid<Population>({incomes, lastYear + 1}, target);
    std::vector<Population> atStart(incomes);
    std::vector<Population> upToLayer(layerGrowth_.size());
    for (int year = lastYear; year > 0; --year) {
        const int start = endOf(year - 1);
        std::partial_sum(&byLayer_[{0, start}], &byLayer_[{0, start}] + upToLayer.size(), upToLayer.begin(),
                         kSmaller);
        for (int income = 0; income < incomes; ++income) {
            // The bound by time holds too. Only a stand-in can be past the last layer that the income
            // buys, and it stays one, with no growth, until the next tax.
            const Population forTime = std::min(upToLayer[lastLayer_[income]], byIncome_[{income, year}]);
            atStart[income] = std::max(neededForMoney(start, income), forTime);
        }
        for (int income = 0; income < incomes; ++income)
            byIncome_[{income, year - 1}] = neededAtTax(std::span(atStart).subspan(income));
    }
}

} // namespace holm::town
