#pragma once

// The cross-layer measures of Hu & Wang (2025). They read a graph as undirected and unweighted, and
// take O(n + m).

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <vector>

namespace netlore {

/// Kc: the vertex's peeling round over the number of rounds.
struct cross_layer_centrality {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

/// Dn = (k / (n − 1) + Kc) / 2, as the paper prints it.
struct cross_layer_degree {
    bool product = false; ///< Dn = k · Kc / 2, as its worked example has it

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_network<>& net,
                                                            const run_options& run) const;
};

/// Network cross-layer adjacency entropy: `neighbour_entropy` times the sum over the neighbours of
/// Cdn, where Cdn is the sum of Dn over a vertex's neighbours.
struct ncae {
    bool product = false; ///< as in `cross_layer_degree`

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_network<>& net,
                                                            const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/ncae.ipp>
#endif
