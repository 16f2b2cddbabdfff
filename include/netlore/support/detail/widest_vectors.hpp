#pragma once

#include <type_traits>

namespace netlore::detail {

template <int Bytes> using vector_bytes = std::integral_constant<int, Bytes>;

#if defined(__GNUC__) && defined(__x86_64__)

template <class Kernel>
[[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]] void run_with_avx2(Kernel& kernel) {
    kernel(vector_bytes<32>{});
}

/// Calls `kernel(vector_bytes<N>{})`, compiled with all that it calls for the widest vectors that
/// this processor has, so that a build without -march=native is about as fast as one with it.
/// clang follows only the call of `kernel`, so what that calls should be small or always_inline.
template <class Kernel> void with_widest_vectors(Kernel kernel) {
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi2")) {
        run_with_avx2(kernel);
    } else {
        kernel(vector_bytes<16>{});
    }
}

#else

template <class Kernel> void with_widest_vectors(Kernel kernel) { kernel(vector_bytes<16>{}); }

#endif

} // namespace netlore::detail
