#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/fail.hpp>

#include <cmath>

namespace netlore::detail {

NETLORE_KERNEL std::size_t checked_count(std::int64_t count, std::string_view name,
                                         std::int64_t least) {
    if (count < least) { fail(name, " must be at least ", least, ", not ", count); }
    return static_cast<std::size_t>(count);
}

NETLORE_KERNEL std::size_t count_between(std::int64_t count, std::string_view name,
                                         std::int64_t least, std::int64_t most) {
    if (count > most) { fail<too_large>(name, " must be at most ", most, ", not ", count); }
    return checked_count(count, name, least);
}

NETLORE_KERNEL void check_memory(double bytes, double limit, std::string_view what,
                                 std::string_view advice) {
    if (!(bytes <= limit)) {
        fail<too_large>(what, " would take ", std::ceil(bytes / 1e6),
                        " MB, more than the memory_limit of ", limit / 1e6, " MB; ", advice);
    }
}

NETLORE_KERNEL void check_fraction(double value, std::string_view name) {
    if (!(value > 0 && value < 1)) {
        fail(name, " must lie strictly between 0 and 1, not ", value);
    }
}

NETLORE_KERNEL void check_work(double nanoseconds, std::string_view what, std::string_view advice) {
    if (nanoseconds > max_work) {
        fail<too_large>(what, " would take some ", std::round(nanoseconds / 3.6e12),
                        " hours of processor time on this graph; ", advice);
    }
}

} // namespace netlore::detail
