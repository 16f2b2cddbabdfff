#pragma once

#include <boost/core/noinit_adaptor.hpp>

#include <memory>
#include <vector>

namespace netlore::detail {

/// A vector that `resize` leaves unwritten, so that the threads that fill it touch its pages first.
template <class T> using buffer = std::vector<T, boost::noinit_adaptor<std::allocator<T>>>;

// Forced inline because g++ takes a function that only prefetches for pure, and drops the call.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace netlore::detail
