#pragma once

#if __cplusplus <= 202002L
#error "netlore needs C++23: compile with -std=c++23"
#endif

#include <netlore/support/detail/matching_flags.hpp>

// A kernel is code that depends on none of the user's types. A header declares it, and an .ipp file
// in detail/ defines it. With NETLORE_COMPILED that file is compiled once, into a library.
// Otherwise the header includes it, and the empty parameter pack makes the compiler skip every
// kernel that the program does not call, which `inline` would not.

#ifdef NETLORE_COMPILED
#define NETLORE_KERNEL
#else
#define NETLORE_KERNEL template <int...>
#endif
