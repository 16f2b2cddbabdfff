#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

namespace netlore {

/// SimRank (Jeh & Widom 2002): s(u, u) = 1, and s(u, v) is `decay` times the mean of s over the
/// pairs of their neighbours. It reads a graph as undirected and unweighted. It takes about a
/// hundred rounds of O(nm), and 16 n² bytes; more than `memory_limit` is refused before anything is
/// allocated.
struct simrank {
    double decay = 0.8;
    double memory_limit = 4e9;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/index/detail/simrank.ipp>
#endif
