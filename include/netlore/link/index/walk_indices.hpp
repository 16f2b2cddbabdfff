#pragma once

// The indices over short walks. A is the adjacency matrix, k a degree, m the number of edges and P
// the random walk's transition matrix. All read a graph as undirected and unweighted. A row costs
// the edges within reach of its source, in O(n + m) memory.
//
// A `hub_limit` other than 0 leaves out the walks that pass through a vertex of higher degree,
// which changes the scores and bounds the cost.

#include <netlore/graph/bare_network.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore {

/// LP: A² + εA³ + ε²A⁴ + ..., up to the power `order` (Lü, Jin & Zhou 2009).
struct local_path {
    double epsilon = 0.001;
    std::int64_t order = 3;
    std::int64_t hub_limit = 0;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// LRW: (k(u) Pᵗ(u,v) + k(v) Pᵗ(v,u)) / 2m at t = `steps` (Liu & Lü 2010).
struct local_random_walk {
    std::int64_t steps = 3;
    std::int64_t hub_limit = 0;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// SRW: the sum of LRW over t from 1 to `steps` (Liu & Lü 2010).
struct superposed_random_walk {
    std::int64_t steps = 3;
    std::int64_t hub_limit = 0;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// Σ 1 / √(k(a) k(b)) over the walks u - a - b - v (Kovács et al. 2019). It suits networks in which
/// like does not link to like, such as protein interactions and two-sided networks.
struct l3 {
    std::int64_t hub_limit = 0;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/index/detail/walk_indices.ipp>
#endif
