#pragma once

// Walker's alias method draws a weighted item with one random word and one read of a table. The
// caller owns the slots, so that the tables of a million vertices can share one array.

#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <span>

namespace netlore::detail {

struct alias_slot {
    std::uint32_t threshold = 0; ///< a draw below this takes the slot's own item, not the alias
    std::uint32_t alias = 0;
};

/// Fills a slot for each weight. The weights must not be negative nor all 0, and are overwritten.
NETLORE_KERNEL void fill_alias_table(std::span<double> weights, std::span<alias_slot> slots);

/// Maps the upper half of `bits` to a number below `count`, uniformly to within 2⁻³².
constexpr std::size_t scaled_draw(std::uint64_t bits, std::size_t count) {
    return ((bits >> 32) * count) >> 32;
}

inline std::size_t alias_draw(std::uint64_t bits, std::span<const alias_slot> slots) {
    const auto item = static_cast<std::uint32_t>(scaled_draw(bits, slots.size()));
    const alias_slot slot = slots[item];
    // Selects with a mask, because a branch here could not be predicted.
    const std::uint32_t own = 0U - (static_cast<std::uint32_t>(bits) < slot.threshold ? 1U : 0U);
    return (item & own) | (slot.alias & ~own);
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/support/detail/alias_table.ipp>
#endif
