#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/io/labelled_network.hpp>

#include <cmath>
#include <concepts>
#include <limits>
#include <string_view>
#include <utility>

namespace netlore::detail {

/// Adds a file's network to the user's graph, calls `set_weight(edge, weight)` for each new edge,
/// and returns an `added_vertices`.
template <class Added, class Graph, class Direction, class SetWeight>
Added add_network(labelled_network<Direction> file, Graph& g, SetWeight set_weight) {
    Added added{{}, std::move(file.labels), file.graph.dropped(), file.declared, file.first_side};
    added.vertices.reserve(added.labels.size());
    for (std::size_t v = 0; v < added.labels.size(); ++v) {
        added.vertices.push_back(add_vertex(g));
    }
    const edge_batch edges = edges_of(file.graph.topology(), file.graph.is_directed);
    for (std::size_t i = 0; i < edges.ends.size(); ++i) {
        const auto [u, v] = edges.ends[i];
        set_weight(add_edge(added.vertices[index_of(u)], added.vertices[index_of(v)], g).first,
                   edges.weighted ? edges.weights[i] : 1);
    }
    return added;
}

/// Throws `read_error` if a weight is too large for `Number`, or needs a fraction that it lacks.
template <class Number> void check_weights_fit(const topology& graph, std::string_view name) {
    for (const double weight : graph.arc_weights) {
        const auto largest = static_cast<double>(std::numeric_limits<Number>::max());
        if (std::integral<Number> ? weight >= largest + 1 || weight != std::floor(weight)
                                  : weight > largest) {
            throw read_error(name,
                             sentence("the weight map's type cannot hold the weight ", weight));
        }
    }
}

} // namespace netlore::detail
