#pragma once

// Reads a file into the user's own Boost graph.

#include <netlore/graph/concepts.hpp>
#include <netlore/io/detail/add_network.hpp>
#include <netlore/io/read_network.hpp>

#include <concepts>
#include <filesystem>
#include <istream>
#include <string_view>
#include <vector>

namespace netlore {

/// The part of Boost's MutableGraph that the readers use.
template <class Graph>
concept growable_graph = readable_graph<Graph> && requires(Graph& g, vertex_of<Graph> v) {
    { add_vertex(g) } -> std::convertible_to<vertex_of<Graph>>;
    { add_edge(v, v, g).first } -> std::convertible_to<edge_of<Graph>>;
};

/// A writable property map from the graph's edges to numbers.
template <class Map, class Graph>
concept writable_weight_map =
    std::is_arithmetic_v<typename boost::property_traits<Map>::value_type> &&
    requires(Map& map, edge_of<Graph> e, boost::property_traits<Map>::value_type weight) {
        put(map, e, weight);
    };

/// What a file added to a graph. The other members are those of `labelled_network`.
template <descriptor Vertex> struct added_vertices {
    std::vector<Vertex> vertices; ///< `vertices[i]` is labelled `labels[i]`
    label_table labels;
    dropped_edges dropped;
    edge_direction declared = edge_direction::unstated;
    std::size_t first_side = 0;

    /// Throws `unknown_vertex` if there is none.
    [[nodiscard]] const Vertex& vertex(std::string_view label) const {
        return vertices[labels.vertex(label)];
    }
};

/// Adds a file's vertices and edges to `g`, without loops and repeats, and with direction if `g`
/// has that. Returns `added_vertices`. If the file is refused, `g` stays as it was.
template <growable_graph Graph>
auto read_network(std::istream& input, std::string_view name, Graph& g,
                  const read_options& options = {}) {
    if (options.weighted) { detail::fail("to read weights into a graph, pass its weight map"); }
    if (options.timed) { detail::fail("times can be read only into a network"); }
    return detail::add_network<added_vertices<vertex_of<Graph>>>(
        read_network<direction_of<Graph>>(input, name, options), g,
        [](const auto& /*edge*/, double /*weight*/) {});
}

/// The same, and puts the file's weights into `weight`.
template <growable_graph Graph, writable_weight_map<Graph> WeightMap>
auto read_network(std::istream& input, std::string_view name, Graph& g, WeightMap weight,
                  read_options options = {}) {
    using number = boost::property_traits<WeightMap>::value_type;
    if (options.timed) { detail::fail("times can be read only into a network"); }
    options.weighted = true;
    auto file = read_network<direction_of<Graph>>(input, name, options);
    detail::check_weights_fit<number>(file.graph.topology(), name);
    return detail::add_network<added_vertices<vertex_of<Graph>>>(
        std::move(file), g,
        [&](const edge_of<Graph>& e, double value) { put(weight, e, static_cast<number>(value)); });
}

/// The same two from a file.
template <growable_graph Graph>
auto read_network(const std::filesystem::path& path, Graph& g, const read_options& options = {}) {
    auto file = open_file(path);
    return read_network(file, path.string(), g, options);
}

template <growable_graph Graph, writable_weight_map<Graph> WeightMap>
auto read_network(const std::filesystem::path& path, Graph& g, WeightMap weight,
                  const read_options& options = {}) {
    auto file = open_file(path);
    return read_network(file, path.string(), g, weight, options);
}

} // namespace netlore
