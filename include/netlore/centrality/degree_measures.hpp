#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <vector>

namespace netlore {

/// The number of neighbours or, on a weighted network, the sum of the edges' weights. On a directed
/// one it counts the arcs that leave. O(n + m).
struct degree_centrality {
    static constexpr bool follows_direction = true;

    bool normalised = false; ///< divide by n − 1
    bool incoming = false;   ///< count the arcs that arrive instead

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_directed_network& net,
                                                            const run_options& run) const;
};

/// The largest h such that h neighbours have degree h or more (Lü et al. 2016). Undirected,
/// unweighted, O(n + m).
struct h_index {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

/// e(i) = −Σ I_j ln I_j over the neighbours j, with I_j = k_j / 2m (Hu & Wang 2025). Undirected,
/// unweighted, O(n + m).
struct neighbour_entropy {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/degree_measures.ipp>
#endif
