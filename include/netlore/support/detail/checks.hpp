#pragma once

#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cmath>
#include <cstdint>
#include <string_view>

namespace netlore::detail {

/// Counts are signed so that a negative one is caught here instead of wrapping around.
NETLORE_KERNEL std::size_t checked_count(std::int64_t count, std::string_view name,
                                         std::int64_t least = 0);

/// The same, and throws `too_large` if the count is above `most`.
NETLORE_KERNEL std::size_t count_between(std::int64_t count, std::string_view name,
                                         std::int64_t least, std::int64_t most);

/// Throws `too_large` with the advice if `what` needs more bytes than the limit.
NETLORE_KERNEL void check_memory(double bytes, double limit, std::string_view what,
                                 std::string_view advice);

/// Inline, because some callers check a value for each arc.
inline void check_probability(double value, std::string_view name) {
    if (!(value >= 0 && value <= 1)) { fail(name, " must lie between 0 and 1, not ", value); }
}

/// Like `check_probability`, but refuses 0 and 1.
NETLORE_KERNEL void check_fraction(double value, std::string_view name);

/// Work estimated at more nanoseconds of processor time than this is refused.
inline constexpr double max_work = 1e13;

/// Throws `too_large` with the advice if the estimate is above `max_work`.
NETLORE_KERNEL void check_work(double nanoseconds, std::string_view what, std::string_view advice);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/support/detail/checks.ipp>
#endif
