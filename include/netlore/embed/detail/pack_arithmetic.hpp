#pragma once

// The horizontal sums and the sigmoid of the skip-gram kernel, on SIMD packs.

#include <netlore/numeric/detail/scalar_pack.hpp>

#include <array>
#include <cstdint>
#include <numbers>

namespace netlore::detail {

/// Stores the sum of the lanes of each of four packs.
template <int Bytes>
[[gnu::always_inline]] inline void store_four_sums(const float_pack<Bytes>* packs, float* sums) {
    const auto& [a, b, c, d] = std::array{packs[0], packs[1], packs[2], packs[3]};
    float_pack<16> total;
    if constexpr (Bytes == 32) {
        const auto ab = __builtin_shufflevector(a.lanes, b.lanes, 0, 8, 1, 9, 4, 12, 5, 13) +
                        __builtin_shufflevector(a.lanes, b.lanes, 2, 10, 3, 11, 6, 14, 7, 15);
        const auto cd = __builtin_shufflevector(c.lanes, d.lanes, 0, 8, 1, 9, 4, 12, 5, 13) +
                        __builtin_shufflevector(c.lanes, d.lanes, 2, 10, 3, 11, 6, 14, 7, 15);
        const auto halves = __builtin_shufflevector(ab, cd, 0, 1, 8, 9, 4, 5, 12, 13) +
                            __builtin_shufflevector(ab, cd, 2, 3, 10, 11, 6, 7, 14, 15);
        total.lanes = __builtin_shufflevector(halves, halves, 0, 1, 2, 3) +
                      __builtin_shufflevector(halves, halves, 4, 5, 6, 7);
    } else {
        const auto ab = __builtin_shufflevector(a.lanes, b.lanes, 0, 4, 1, 5) +
                        __builtin_shufflevector(a.lanes, b.lanes, 2, 6, 3, 7);
        const auto cd = __builtin_shufflevector(c.lanes, d.lanes, 0, 4, 1, 5) +
                        __builtin_shufflevector(c.lanes, d.lanes, 2, 6, 3, 7);
        total.lanes = __builtin_shufflevector(ab, cd, 0, 1, 4, 5) +
                      __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
    }
    total.store(sums);
}

/// Replaces each x by 1 / (1 + e⁻ˣ), to within 10⁻⁵. It stays above 10⁻⁹, clear of the subnormal
/// numbers that would slow later products down.
template <int Bytes> [[gnu::always_inline]] inline void apply_sigmoid(float_pack<Bytes>& pack) {
    using floats = float_pack<Bytes>::scalars;
    using integers = scalar_pack<std::int32_t, Bytes>::scalars;
    const floats limit = floats{} + 29.0F;
    floats power = pack.lanes * -std::numbers::log2e_v<float>;
    power = power < limit ? power : limit;
    power = power > -limit ? power : -limit;
    // 2^power is 2^whole, written into a float's exponent, times a polynomial in the rest.
    const integers biased = __builtin_convertvector(power + 127.5F, integers);
    const floats rest = power + 127.0F - __builtin_convertvector(biased, floats);
    const floats square = rest * rest;
    // NOLINTNEXTLINE(modernize-use-std-numbers): a fitted coefficient, which is only near ln 2
    const floats line = 1.0F + 0.69312420F * rest;
    const floats curve = line + square * (0.24022649F + 0.05590642F * rest + 0.00966637F * square);
    pack.lanes = 1.0F / (1.0F + curve * __builtin_bit_cast(floats, biased << 23));
}

} // namespace netlore::detail
