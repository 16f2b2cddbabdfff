#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/structure/detail/components.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace netlore::detail {

/// An undirected, unweighted graph whose leaves are folded into their neighbours, again and again
/// (Baglioni et al. 2012). The paths within the folded trees are counted without a search.
struct folded_trees {
    shared_topology core;   ///< the folded vertices have no arcs here
    id_vector<double> mass; ///< how many vertices each stands for
    /// Each vertex's betweenness from the pairs that have an end in the trees folded into it.
    std::vector<double> between;

    /// If `wanted` is false, nothing is folded and the core is the whole graph.
    NETLORE_KERNEL folded_trees(const shared_topology& graph, bool wanted)
        : core(graph), mass(graph->vertex_count(), 1), between(graph->vertex_count()) {
        if (!wanted) { return; }
        id_vector<std::size_t> degree(graph->vertex_count());
        for (const vertex_id v : graph->ids()) { degree[v] = graph->degree(v); }
        const components parts(*graph);
        for (vertex_id leaf : graph->ids()) {
            while (degree[leaf] == 1) {
                const vertex_id parent = *std::ranges::find_if(
                    graph->neighbours(leaf), [&](vertex_id v) { return degree[v] > 0; });
                mass[parent] += mass[leaf];
                between[index_of(parent)] +=
                    mass[leaf] * (static_cast<double>(parts.sizes[parts.of[leaf]]) - mass[parent]);
                degree[leaf] = 0;
                --degree[leaf = parent];
            }
        }
        topology rest = arcs_where(*graph, [&](vertex_id u, std::size_t arc) {
            return degree[u] > 0 && degree[graph->targets[arc]] > 0;
        });
        rest.directed = false;
        core = std::make_shared<const topology>(std::move(rest));
    }
};

} // namespace netlore::detail
