#pragma once

#include <boost/core/noinit_adaptor.hpp>

#include <cstddef>
#include <memory>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace netlore::detail {

/// Asks Linux to back large arrays with huge pages. Kernels read these arrays at random, and with
/// small pages they wait on address translation about as long as on memory.
template <class T> struct large_array_allocator {
    using value_type = T;

    large_array_allocator() = default;
    template <class Other> large_array_allocator(large_array_allocator<Other> /*other*/) {}

    T* allocate(std::size_t count) {
        T* const array = std::allocator<T>{}.allocate(count);
#ifdef MADV_HUGEPAGE
        constexpr std::size_t huge_page = std::size_t{1} << 21;
        void* first = array;
        std::size_t bytes = count * sizeof(T);
        if (std::align(huge_page, huge_page, first, bytes) != nullptr) {
            madvise(first, bytes - (bytes % huge_page), MADV_HUGEPAGE);
        }
#endif
        return array;
    }

    void deallocate(T* array, std::size_t count) { std::allocator<T>{}.deallocate(array, count); }
    bool operator==(const large_array_allocator&) const = default;
};

template <class T> using large_vector = std::vector<T, large_array_allocator<T>>;

/// A vector that `resize` leaves unwritten, so that the threads that fill it touch its pages first.
template <class T> using buffer = std::vector<T, boost::noinit_adaptor<large_array_allocator<T>>>;

// Forced inline because g++ takes a function that only prefetches for pure, and drops the call.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace netlore::detail
