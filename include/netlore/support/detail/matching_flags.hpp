#pragma once

// Eigen picks its allocator by the vector width and by AddressSanitizer. A program and kernels that
// disagree on those would free each other's memory wrongly, so they are kept from linking.

#ifdef NETLORE_COMPILED

namespace netlore::detail {

#ifdef __AVX512F__
inline constexpr int build_vector_bytes = 64;
#elifdef __AVX__
inline constexpr int build_vector_bytes = 32;
#else
inline constexpr int build_vector_bytes = 16;
#endif

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool sanitizes_addresses = true;
#else
inline constexpr bool sanitizes_addresses = false;
#endif

/// The library defines this for its own flags alone. The name is the linker's error message.
template <int VectorBytes, bool SanitizesAddresses>
void give_netlore_compiled_the_same_march_and_fsanitize_flags();

[[gnu::used, gnu::retain]] static const auto flags_check =
    &give_netlore_compiled_the_same_march_and_fsanitize_flags<build_vector_bytes,
                                                              sanitizes_addresses>;

} // namespace netlore::detail

#endif

#ifndef NETLORE_COMPILED
#include <netlore/support/detail/matching_flags.ipp>
#endif
