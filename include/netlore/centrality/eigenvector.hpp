#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <vector>

namespace netlore {

/// The non-negative unit eigenvector of the weighted adjacency matrix for its largest eigenvalue
/// (Bonacich 1972). Components with a smaller eigenvalue get 0, and so does a graph without edges.
/// It reads a graph as undirected, since with direction it is 0 at every vertex that no cycle leads
/// to.
struct eigenvector_centrality {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/eigenvector.ipp>
#endif
