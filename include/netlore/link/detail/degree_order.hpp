#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <numeric>
#include <vector>

namespace netlore::detail {

/// A counting sort, so ties stay in vertex order.
NETLORE_KERNEL inline std::vector<vertex_id> by_falling_degree(const topology& graph) {
    const std::size_t n = graph.vertex_count();
    std::vector<std::size_t> next(n + 1);
    for (const vertex_id v : graph.ids()) { ++next[n - graph.degree(v)]; }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0UZ);
    std::vector<vertex_id> sorted(n);
    for (const vertex_id v : graph.ids()) { sorted[next[n - graph.degree(v)]++] = v; }
    return sorted;
}

} // namespace netlore::detail
