#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

namespace netlore::detail {

/// An upper bound on the spectral radius, in O(m): the square root of the largest number of
/// two-step walks from one vertex.
NETLORE_KERNEL double spectral_bound(const topology& graph);

/// The largest eigenvalue of the unweighted adjacency matrix, by Lanczos iteration.
NETLORE_KERNEL double spectral_radius(const topology& graph, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/structure/detail/spectral_radius.ipp>
#endif
