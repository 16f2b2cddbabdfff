#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/group_by.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <span>
#include <vector>

namespace netlore::detail {

/// Ties stay in vertex order.
NETLORE_KERNEL inline std::vector<vertex_id> by_falling_degree(const topology& graph) {
    std::vector<vertex_id> sorted = graph.all_ids();
    sort_keeping_order(std::span(sorted),
                       [&](vertex_id v) { return sorted.size() - graph.degree(v); });
    return sorted;
}

} // namespace netlore::detail
