#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/directory.hpp>

#include <algorithm>
#include <concepts>
#include <memory>
#include <vector>

namespace netlore::detail {

/// Stands where the user passed no property map.
struct no_map {};

template <class Graph> std::vector<vertex_of<Graph>> vertices_of(const Graph& g) {
    std::vector<vertex_of<Graph>> all;
    for_each_in(vertices(g), [&](const auto& v) { all.push_back(v); });
    return all;
}

template <class Graph, class IndexMap>
std::shared_ptr<const directory<vertex_of<Graph>>> directory_of(const Graph& g,
                                                                const IndexMap& index) {
    using vertex = vertex_of<Graph>;
    vertex_hash<vertex> hash;
    if constexpr (!hashable<vertex>) {
        static_assert(!std::same_as<IndexMap, no_map>,
                      "netlore: this graph's vertex descriptors cannot be hashed; specialise "
                      "std::hash, or pass network(g, indexed_by(vertex_index_map))");
        hash = [index](const vertex& v) {
            return static_cast<std::size_t>(read_property(index, v));
        };
    }
    return std::make_shared<const directory<vertex>>(vertices_of(g), std::move(hash));
}

/// A function from descriptors to ids, which goes through the index map if there is one.
template <class Vertex, class IndexMap>
auto id_lookup(const directory<Vertex>& names, const IndexMap& index) {
    if constexpr (std::same_as<IndexMap, no_map>) {
        return [&names](const Vertex& v) { return names.id(v); };
    } else {
        const auto number_of = [&index](const Vertex& v) {
            return static_cast<std::size_t>(read_property(index, v));
        };
        std::vector<std::size_t> numbers(names.size());
        std::ranges::transform(names.vertices(), numbers.begin(), number_of);
        try {
            return [number_of, by_number = directory(std::move(numbers))](const Vertex& v) {
                return by_number.id(number_of(v));
            };
        } catch (const invalid_input&) {
            fail("the index map gives two vertices the same number; was it ever filled?");
        }
    }
}

/// Copies a graph by `out_edges` alone, since counts such as `num_edges` may include hidden parts.
template <class Graph, class WeightMap, class IndexMap>
topology topology_of(const Graph& g, const directory<vertex_of<Graph>>& names,
                     const WeightMap& weight, const IndexMap& index, const run_options& run) {
    constexpr bool weighted = !std::same_as<WeightMap, no_map>;
    const auto id_of = id_lookup(names, index);
    topology graph;
    graph.weighted = weighted;
    graph.directed = !undirected_graph<Graph>;
    graph.offsets.reserve(names.size() + 1);
    using edge_iterator = decltype(out_edges(names.vertex({}), g).first);
    if constexpr (random_access<edge_iterator>) {
        std::size_t arcs = 0;
        for (const auto& u : names.vertices()) {
            const auto [first, last] = out_edges(u, g);
            arcs += static_cast<std::size_t>(last - first);
        }
        graph.targets.reserve(arcs);
        graph.arc_weights.reserve(weighted ? arcs : 0);
    }
    for (const auto& u : names.vertices()) {
        for_each_in(out_edges(u, g), [&](const auto& e) {
            graph.targets.push_back(id_of(target(e, g)));
            if constexpr (weighted) {
                graph.arc_weights.push_back(
                    checked_weight(static_cast<double>(read_property(weight, e))));
            }
        });
        graph.offsets.push_back(graph.arc_count());
    }
    finish_snapshot(graph, run);
    return graph;
}

} // namespace netlore::detail
