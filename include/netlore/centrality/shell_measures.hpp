#pragma once

// The measures that build on the k-shell decomposition. They read a graph as undirected and
// unweighted, and take O(n + m).

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <vector>

namespace netlore {

/// The core number Ks: the largest k for which the vertex lies in a subgraph of minimum degree k.
struct k_shell {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

/// The round of k-shell peeling, from 1, that removes the vertex: its onion layer.
struct peeling_round {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

/// Neighbourhood coreness: the sum of Ks over the neighbours (Bae & Kim 2014).
struct cnc {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

/// The sum of `cnc` over the neighbours.
struct cnc_plus {
    NETLORE_KERNEL [[nodiscard]] static std::vector<double> scores(const bare_network<>& net,
                                                                   const run_options& run);
};

/// w_i Σ w_j over the neighbours j, with w = αk + μKs (Namtirtha et al. 2020).
struct ksd {
    double alpha = 0.2;
    double mu = 0.9;

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_network<>& net,
                                                            const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/shell_measures.ipp>
#endif
