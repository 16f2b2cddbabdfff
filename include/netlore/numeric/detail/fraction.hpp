#pragma once

namespace netlore::detail {

/// Throughout the library, a fraction with a zero denominator is 0.
inline double fraction(double top, double bottom) { return bottom == 0 ? 0 : top / bottom; }

} // namespace netlore::detail
