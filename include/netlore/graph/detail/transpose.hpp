#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

namespace netlore::detail {

/// The graph with every arc reversed, so that row v lists the vertices that point to v. If that is
/// the same graph, `graph` itself is returned, and callers can test for symmetry by comparing.
NETLORE_KERNEL shared_topology transposed(const shared_topology& graph, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/transpose.ipp>
#endif
