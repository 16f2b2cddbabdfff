#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <vector>

namespace netlore {

/// The share of time that a random surfer spends at the vertex (Brin & Page 1998). It follows an
/// arc, in proportion to the weights, with chance `damping`; otherwise, or at a dead end, it jumps
/// to any vertex. The scores add up to 1. O(m) an iteration.
struct pagerank {
    static constexpr bool follows_direction = true;
    static constexpr double max_damping = 0.9999;

    double damping = 0.85;
    /// It stops once a step of the surfer would move the scores by no more than this in all.
    double tolerance = 1e-12;

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_directed_network& net,
                                                            const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/pagerank.ipp>
#endif
