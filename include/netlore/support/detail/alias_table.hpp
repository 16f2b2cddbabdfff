#pragma once

// Walker's alias method: a weighted draw from one random word and one slot. Boost's table cannot
// share an array with a million others.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace netlore::detail {

struct alias_slot {
    std::uint32_t threshold = 0; ///< below it the slot's own item is drawn, and else the alias
    std::uint32_t alias = 0;
};

/// `weights` must not be negative nor all 0, and are used up. `slots` is as long.
inline void fill_alias_table(std::span<double> weights, std::span<alias_slot> slots) {
    // Scaled by the largest first, so that the sum cannot overflow.
    const double largest = *std::ranges::max_element(weights);
    for (double& weight : weights) { weight /= largest; }
    const double mean =
        std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
    std::vector<std::uint32_t> light;
    std::vector<std::uint32_t> heavy;
    for (std::uint32_t item = 0; item < weights.size(); ++item) {
        slots[item] = {.alias = item};
        ((weights[item] /= mean) < 1 ? light : heavy).push_back(item);
    }
    while (!light.empty() && !heavy.empty()) {
        const std::uint32_t item = light.back();
        const std::uint32_t donor = heavy.back();
        light.pop_back();
        slots[item] = {static_cast<std::uint32_t>(weights[item] * 0x1p32), donor};
        weights[donor] = (weights[donor] + weights[item]) - 1;
        if (weights[donor] < 1) {
            heavy.pop_back();
            light.push_back(donor);
        }
    }
}

/// One of 0 to `count` − 1 from the upper half of `bits`, each with 1 / count to within 2⁻³².
constexpr std::size_t scaled_draw(std::uint64_t bits, std::size_t count) {
    return ((bits >> 32) * count) >> 32;
}

inline std::size_t alias_draw(std::uint64_t bits, std::span<const alias_slot> slots) {
    const auto item = static_cast<std::uint32_t>(scaled_draw(bits, slots.size()));
    const alias_slot slot = slots[item];
    // A mask, since a branch here would be a coin toss.
    const std::uint32_t own = 0U - (static_cast<std::uint32_t>(bits) < slot.threshold ? 1U : 0U);
    return (item & own) | (slot.alias & ~own);
}

} // namespace netlore::detail
