#pragma once

#include <cmath>

namespace netlore::detail {

/// A logarithm in single precision, which is faster and is all that the networks use.
inline double fast_log(double x) { return std::log(static_cast<float>(x)); }

/// Linear near 0 and logarithmic beyond.
inline double signed_log(double x) { return std::copysign(fast_log(1 + std::abs(x)), x); }

} // namespace netlore::detail
