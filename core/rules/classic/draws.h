#pragma once

#include "core/base/random.h"
#include "core/rules/classic/buildings.h"
#include "core/rules/classic/trips.h"

#include <bit>

namespace holm::classic {

/// Which buildings of a batch send a trip in this tick, and which need a visit. Most do neither,
/// and are passed over here in loops that the compiler turns into vector code.
class Draws {
public:
    Draws(const Buildings::Chances& chances, int first, int count, Random& random);

    /// Each calls `visit` with the buildings' places in the batch, in order.
    template <typename Visit>
    void forEachSender(Visit visit) const {
        forEachBit(senders_, visit);
    }
    template <typename Visit>
    void forEachVisited(Visit visit) const {
        forEachBit(visited_, visit);
    }
    bool sends(int place) const { return (senders_[place / kWordBits] >> place % kWordBits & 1) != 0; }

private:
    static constexpr int kWordBits = 64;
    using Bits = std::array<std::uint64_t, TripBatch::kCapacity / kWordBits>;

    template <typename Visit>
    void forEachBit(const Bits& bits, Visit visit) const {
        for (int word = 0; word < words_; ++word)
            for (std::uint64_t rest = bits[word]; rest != 0; rest &= rest - 1)
                visit(word * kWordBits + std::countr_zero(rest));
    }

    int words_;
    Bits senders_{};
    Bits visited_{};
};

} // namespace holm::classic
