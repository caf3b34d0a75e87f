#pragma once

#include "core/rules/classic/layer.h"

namespace holm::classic {

inline constexpr int kFullByte = 255;

/// Replaces each block by `mix(its value, the sum of its four neighbours)`, so many times over.
/// `Sum` is the narrowest type that holds five values, which lets the compiler do the most at once.
template <typename Sum, typename T, int Side, typename Mix>
void smooth(Layer<T, Side>& layer, int passes, Mix mix) {
    const int stride = layer.stride();
    const std::span<T> values = layer.write();
    const int end = static_cast<int>(values.size()) - stride;
    std::vector<T> spare(values.size());
    T* from = values.data();
    T* to = spare.data();
    for (int pass = 0; pass < passes; ++pass, std::swap(from, to)) {
        for (int i = stride; i < end; ++i)
            to[i] = static_cast<T>(mix(Sum{from[i]}, static_cast<Sum>(from[i - 1] + from[i + 1] +
                                                                      from[i - stride] + from[i + stride])));
        for (int border = 2 * stride - 1; border < end; border += stride)
            to[border] = 0;
    }
    if (from != values.data())
        std::ranges::copy(spare, values.begin());
}

inline void spread(FineLayer& layer, int passes) {
    smooth<std::int16_t>(layer, passes, [](std::int16_t own, std::int16_t around) {
        return std::min<std::int16_t>(
            kFullByte, static_cast<std::int16_t>(static_cast<std::int16_t>(own + around) >> 2));
    });
}

template <typename T, int Side>
void blur(Layer<T, Side>& layer, int passes) {
    smooth<int>(layer, passes, [](int own, int around) { return (own + (around >> 2)) >> 1; });
}

} // namespace holm::classic
