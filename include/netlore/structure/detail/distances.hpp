#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <cstddef>
#include <cstdint>

namespace netlore::detail {

/// The distances from some sources to the vertices that they reach.
struct distance_summary {
    std::size_t longest = 0;
    double total = 0;
    double pairs = 0;
    std::size_t sources = 0;
};

/// Measures distances from `wanted` random sources. If that is 0, it takes every vertex where this
/// costs only seconds, and otherwise a sample that does.
NETLORE_KERNEL distance_summary summarise_distances(const topology& graph, std::size_t wanted,
                                                    std::uint64_t seed, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/structure/detail/distances.ipp>
#endif
