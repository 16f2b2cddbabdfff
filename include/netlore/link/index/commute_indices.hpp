#pragma once

// The indices on L⁺, the pseudo-inverse of the Laplacian (Fouss et al. 2007). Both read a graph as
// undirected and unweighted, and are 0 across components. `fit` solves a system for every vertex,
// to get the diagonal, in O(n + m) memory and that of a sparse factor.

#include <netlore/graph/bare_network.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

namespace netlore {

/// ACT: 1 / (L⁺(u,u) + L⁺(v,v) − 2 L⁺(u,v)), the inverse of the commute time up to a constant.
struct average_commute_time {
    NETLORE_KERNEL [[nodiscard]] static detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                          const run_options& run);
};

/// cos+: L⁺(u,v) / √(L⁺(u,u) L⁺(v,v)). It may be negative.
struct cos_plus {
    NETLORE_KERNEL [[nodiscard]] static detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                          const run_options& run);
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/index/detail/commute_indices.ipp>
#endif
