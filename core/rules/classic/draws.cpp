#include "core/rules/classic/draws.h"

#include <QtEndian>

namespace holm::classic {
namespace {

/// Sixty-four bytes that are each 0 or 1, as the bits of one word.
std::uint64_t packed(const std::uint8_t* flags) {
    // The product has each byte's low bit side by side in its top byte.
    constexpr std::uint64_t kGather = 0x0102040810204080;
    std::uint64_t word = 0;
    for (int byte = 0; byte < 8; ++byte)
        word |= qFromLittleEndian<quint64>(flags + 8 * byte) * kGather >> 56 << 8 * byte;
    return word;
}

} // namespace

Draws::Draws(const Buildings::Chances& chances, int first, int count, Random& random)
    : words_((count + kWordBits - 1) / kWordBits) {
    // Sixteen bits serve a building twice: the high ones decide its trip, and the low ones its visit.
    std::array<std::uint8_t, 2 * TripBatch::kCapacity> rolls;
    Random source = random;
    for (int i = 0; i < count; i += 4)
        qToLittleEndian<quint64>(source.next(), &rolls[2 * i]);
    random = source;

    std::array<std::uint8_t, TripBatch::kCapacity + kWordBits> sends;
    std::array<std::uint8_t, TripBatch::kCapacity + kWordBits> needsVisit;
    const std::uint16_t* const trip = chances.trip.data() + first;
    const std::uint16_t* const visit = chances.visit.data() + first;
    for (int i = 0; i < count; ++i) {
        const auto roll = qFromLittleEndian<quint16>(&rolls[2 * i]);
        sends[i] = roll / 2 < trip[i] ? 1 : 0;
        needsVisit[i] = roll % Buildings::kVisitDie < visit[i] ? 1 : 0;
    }
    std::fill_n(&sends[count], kWordBits, 0);
    std::fill_n(&needsVisit[count], kWordBits, 0);
    for (int word = 0; word < words_; ++word) {
        senders_[word] = packed(&sends[word * kWordBits]);
        visited_[word] = packed(&needsVisit[word * kWordBits]);
    }
}

} // namespace holm::classic
