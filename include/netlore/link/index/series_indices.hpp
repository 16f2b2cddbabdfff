#pragma once

// The indices that add up walks of every length, as in Lü & Zhou (2011). A is the adjacency matrix,
// λ its largest eigenvalue, D the degrees and m the number of edges. All read a graph as undirected
// and unweighted. One row takes some tens of passes over the edges and O(n + m) memory; for many, a
// sparse factorisation is used where that is faster. Scores under 1e-250, which would underflow,
// are squeezed into the range below it and keep their order.

#include <netlore/graph/bare_network.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <optional>

namespace netlore {

/// Katz (1953): Σ βˡ Aˡ over l ≥ 1. β must be below 1/λ; without one it is min(0.001, 0.5/λ).
struct katz {
    std::optional<double> beta = {};

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// RWR: Q + Qᵀ, where Q = (1 − c)(I − c D⁻¹A)⁻¹ and c is the chance of moving on.
struct random_walk_with_restart {
    double c = 0.9;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// LHN2: 2mλ · D⁻¹ (I − φA/λ)⁻¹ D⁻¹ (Leicht, Holme & Newman 2006).
struct leicht_holme_newman_global {
    double phi = 0.9;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// (I + αL)⁻¹, where L = D − A (Chebotarev & Shamis 1997).
struct matrix_forest {
    double alpha = 1;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/index/detail/series_indices.ipp>
#endif
