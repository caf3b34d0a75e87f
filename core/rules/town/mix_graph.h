#pragma once

#include "core/rules/town/search.h"

namespace holm::town {

/// The mixes that a town can pass through, in layers by the number of new buildings.
///
/// The original island has 42 million mixes, nearly all ruinous, so only those near balance are nodes
/// of their own. One stand-in a layer covers the rest: it grows at least as fast as any of them, and
/// can go wherever one of them can. So no real game beats the best path, and a best path that avoids
/// the stand-ins is the best game.
struct MixGraph {
    struct Edge {
        int to = 0;
        int kind = 0;
        /// Possible once the starting funds and all tax so far come to more than this.
        Money spent = 0;
    };
    struct Node {
        Population growth = 0;
        int layer = 0;
        bool isStandIn = false;
        std::vector<Edge> edges;
    };

    /// The first is the start.
    std::vector<Node> nodes;
};

/// One mix a layer, by always building the scarcest kind. It has no stand-ins.
MixGraph greedyChain(const Problem& problem);
/// The mixes whose imbalance is at most about `slack` 240ths over the limit, or over the greedy chain's
/// where that is worse. Nothing if there are too many.
std::optional<MixGraph> mixesNearBalance(const Problem& problem, std::int64_t slack, bool withStandIns);

} // namespace holm::town
