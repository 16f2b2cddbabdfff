#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/link/index/detail/walk_sum.hpp>
#include <netlore/support/detail/kernel.hpp>

namespace netlore::detail {

/// How far the learned predictor's walks go on one graph.
struct walk_bounds {
    static constexpr std::size_t longest_separate = 6; ///< longer walks are only summed

    walk_sum walks = {.longest = 3, .normalised_by = walk_sum::normalisation::degree};
    double row_cost = 0; ///< in arcs

    /// Walks are as long as the budget for a row allows, but pass six steps only in a graph of long
    /// distances. If even three steps cost too much, they also avoid hubs.
    NETLORE_KERNEL explicit walk_bounds(const topology& graph);
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/walk_bounds.ipp>
#endif
