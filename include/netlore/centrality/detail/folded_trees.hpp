#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/structure/detail/components.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace netlore::detail {

/// An undirected, unweighted graph whose leaves are folded into their neighbours, again and again
/// (Baglioni et al. 2012). The paths within the trees that go need no search.
struct folded_trees {
    shared_topology core;   ///< the vertices that went have no arcs
    id_vector<double> mass; ///< how many vertices each stands for
    std::vector<double>
        between; ///< the pairs that a vertex parts, by having one of them in its trees

    /// Unless `wanted`, it folds nothing.
    folded_trees(const shared_topology& graph, bool wanted)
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
