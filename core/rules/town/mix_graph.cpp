#include "core/rules/town/mix_graph.h"

namespace holm::town {
namespace {

constexpr std::size_t kMostNodes = 400'000;
constexpr std::int64_t kMostMixesTried = 100'000'000;

/// Growth as if there were a plant, but never above 0 without one.
Population meritOf(const Mix& mix) {
    const Population growth = mix.size() * (kImbalanceLimit - mix.imbalance());
    return mix.hasPlant() ? growth : std::min<Population>(growth, 0);
}

Money priceOfMix(const Mix& mix) {
    Money price = 0;
    for (int kind = 0; kind < kKindCount; ++kind)
        price += mix.counts[kind] * kBuildings[kind].price;
    return price;
}

class Builder {
public:
    explicit Builder(const Problem& problem) : problem_(problem), start_(problem.start.mix) {
        graph.nodes.push_back({start_.growth()});
    }

    /// In the order of Mix's <, the mixes of the next layer whose merit is at least `floor`.
    std::optional<std::vector<Mix>> nextMixes(Population floor) {
        const int added = layer_ + 1;
        const std::int64_t smallest = start_.size() + added * kWeights[kHome];
        // No two kinds' weights differ by more than a quarter of the imbalance.
        const std::int64_t spread = (kImbalanceLimit - floor / smallest) / kKindCount;
        std::vector<Mix> found;
        const auto forEachCount = [&](const Mix& mix, int kind, auto visit) {
            const std::int64_t gap = mix.weight(kPlant) - mix.weight(kind);
            const std::int64_t left = added - (mix.buildings() - start_.buildings());
            const std::int64_t most = std::min(left, (gap + spread) / kWeights[kind]);
            for (auto more = std::max<std::int64_t>(0, (gap - spread) / kWeights[kind]);
                 more <= most && ++tried_ < kMostMixesTried; ++more)
                visit(mix.with(kind, static_cast<int>(more)), static_cast<int>(left - more));
        };
        for (int plants = 0; plants <= added; ++plants)
            forEachCount(start_.with(kPlant, plants), 2, [&](const Mix& withIndustry, int) {
                forEachCount(withIndustry, 1, [&](const Mix& withShops, int homes) {
                    if (const Mix mix = withShops.with(kHome, homes); meritOf(mix) >= floor)
                        found.push_back(mix);
                });
            });
        if (tried_ >= kMostMixesTried || graph.nodes.size() + found.size() > kMostNodes)
            return {};
        std::ranges::sort(found);
        return found;
    }

    /// With `floor`, a stand-in covers the layer's other mixes, whose merit is under it.
    void addLayer(std::vector<Mix> mixes, std::optional<Population> floor) {
        const int first = static_cast<int>(graph.nodes.size());
        for (const Mix& mix : mixes)
            graph.nodes.push_back({mix.growth(), layer_ + 1});
        std::optional<int> standIn;
        if (floor) {
            standIn = static_cast<int>(graph.nodes.size());
            // A town without a plant keeps what people it has, however poor its mix.
            const bool mayKeepAll = !start_.hasPlant() && problem_.start.population > 0;
            graph.nodes.push_back({mayKeepAll ? 0 : *floor, layer_ + 1, true});
        }
        linkMixes(mixes, first, standIn);
        if (standIn_ && standIn)
            linkStandIn(mixes, first, *standIn);
        surcharges_ += problem_.sites[layer_++].surcharge;
        mixes_ = std::move(mixes);
        first_ = first;
        standIn_ = standIn;
    }

    MixGraph graph;

private:
    Money spentOn(const Mix& mix) const { return priceOfMix(mix) - priceOfMix(start_) + surcharges_; }

    void linkMixes(const std::vector<Mix>& next, int first, std::optional<int> standIn) {
        for (std::size_t i = 0; i < mixes_.size(); ++i) {
            std::vector<MixGraph::Edge>& edges = graph.nodes[first_ + i].edges;
            for (int kind = 0; kind < kKindCount; ++kind) {
                const Mix built = mixes_[i].with(kind);
                if (const auto at = std::ranges::lower_bound(next, built); at != next.end() && *at == built)
                    edges.push_back({first + static_cast<int>(at - next.begin()), kind, spentOn(mixes_[i])});
            }
            if (standIn && edges.size() < kKindCount)
                edges.push_back({*standIn, kHome, spentOn(mixes_[i])});
        }
    }

    void linkStandIn(const std::vector<Mix>& next, int first, int standIn) {
        std::vector<MixGraph::Edge>& edges = graph.nodes[standIn_.value_or(0)].edges;
        edges.push_back({standIn, kHome, spentOn(start_.with(kHome, layer_))});
        for (std::size_t i = 0; i < next.size(); ++i) {
            // The dearest kind first: the mix before it is the cheapest way in.
            for (int kind = kKindCount; kind-- > 0;) {
                const Mix before = next[i].with(kind, -1);
                if (before.counts[kind] >= start_.counts[kind] &&
                    !std::ranges::binary_search(mixes_, before)) {
                    edges.push_back({first + static_cast<int>(i), kind, spentOn(before)});
                    break;
                }
            }
        }
    }

    const Problem& problem_;
    Mix start_;
    std::int64_t tried_ = 0;
    // The last layer that was added.
    int layer_ = 0;
    std::vector<Mix> mixes_{start_};
    int first_ = 0;
    std::optional<int> standIn_;
    Money surcharges_ = 0;
};

} // namespace

MixGraph greedyChain(const Problem& problem) {
    Builder builder(problem);
    Mix greedy = problem.start.mix;
    for (std::size_t layer = 0; layer < problem.sites.size(); ++layer) {
        greedy = greedy.with(greedy.scarcest());
        builder.addLayer({greedy}, {});
    }
    return std::move(builder.graph);
}

std::optional<MixGraph> mixesNearBalance(const Problem& problem, std::int64_t slack, bool withStandIns) {
    Builder builder(problem);
    Mix greedy = problem.start.mix;
    for (std::size_t layer = 0; layer < problem.sites.size(); ++layer) {
        greedy = greedy.with(greedy.scarcest());
        const Population floor = std::min<Population>(meritOf(greedy), 0) - slack * greedy.size();
        auto mixes = builder.nextMixes(floor);
        if (!mixes)
            return {};
        builder.addLayer(std::move(*mixes), withStandIns ? std::optional(floor) : std::nullopt);
    }
    return std::move(builder.graph);
}

} // namespace holm::town
