#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace netlore::detail {

/// Scores that agree to this relative tolerance are tied: the order of a floating-point sum must
/// not split a true tie. There is no absolute tolerance, since tiny scores carry an order too.
inline constexpr double tie_tolerance = 1e-11;

/// The score rounded to 36 bits, which is the tie tolerance. Unlike "within a tolerance", equality
/// of keys is transitive, so a search can order and prune by them.
inline double tie_key(double score) {
    constexpr std::uint64_t dropped = std::uint64_t{1} << 16;
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(score) + (dropped / 2)) & -dropped);
}

/// The ends of the range of scores that tie with `score`.
inline double lowest_tie(double score) { return score * (1 - std::copysign(tie_tolerance, score)); }
inline double highest_tie(double score) {
    return score * (1 + std::copysign(tie_tolerance, score));
}

} // namespace netlore::detail
