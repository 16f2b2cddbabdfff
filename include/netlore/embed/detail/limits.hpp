#pragma once

#include <cstdint>

namespace netlore::detail {

inline constexpr std::int64_t max_dimensions = 16'384;

/// Longer walks are refused, and longer sequences are trained on in pieces of this length.
inline constexpr std::int64_t max_sequence_length = 10'000;

/// The limit of `window`, `negatives` and `epochs`.
inline constexpr std::int64_t max_repetitions = 10'000;

} // namespace netlore::detail
