#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/structure/detail/spectral_radius.hpp>

namespace netlore {

/// The largest eigenvalue λ of the adjacency matrix, with `g` read as undirected and unweighted. It
/// takes some tens of passes over the edges. On a lattice or path of over a million vertices, whose
/// top eigenvalues crowd together, it may fall short by a few parts in a million.
template <graph_argument Graph>
double spectral_radius(const Graph& g, const run_options& run = {}) {
    return detail::spectral_radius(network<vertex_of<Graph>>(g, run).topology(), run);
}

} // namespace netlore
