#pragma once

#include <cstdint>

namespace netlore {

/// Kendall's τ_b allows for ties in its denominator; τ_a divides by all pairs.
enum class tau_variant : std::uint8_t { b, a };

} // namespace netlore
