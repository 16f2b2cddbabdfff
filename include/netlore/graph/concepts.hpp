#pragma once

#include <netlore/graph/detail/graph_access.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/property_map/property_map.hpp>

#include <concepts>
#include <iterator>
#include <type_traits>
#include <utility>

namespace netlore {

template <class Graph> using vertex_of = typename boost::graph_traits<Graph>::vertex_descriptor;
template <class Graph> using edge_of = typename boost::graph_traits<Graph>::edge_descriptor;

/// What netlore asks of a vertex descriptor.
template <class Vertex>
concept descriptor = std::copyable<Vertex> && std::equality_comparable<Vertex>;

/// The part of Boost's VertexListGraph and IncidenceGraph that netlore uses.
template <class Graph>
concept readable_graph =
    // Asked first, because graph_traits of something that is no graph is a hard error.
    requires(const Graph& g) { vertices(g); } && descriptor<vertex_of<Graph>> &&
    requires(const Graph& g, vertex_of<Graph> v) {
        { *vertices(g).first } -> std::convertible_to<vertex_of<Graph>>;
        { target(*out_edges(v, g).first, g) } -> std::convertible_to<vertex_of<Graph>>;
    };

template <class Graph>
concept undirected_graph =
    readable_graph<Graph> &&
    std::convertible_to<typename boost::graph_traits<Graph>::directed_category,
                        boost::undirected_tag>;

/// A graph that can list all neighbours of a vertex without a look at the other vertices.
template <class Graph>
concept locally_readable_graph =
    undirected_graph<Graph> ||
    (readable_graph<Graph> &&
     std::convertible_to<typename boost::graph_traits<Graph>::traversal_category,
                         boost::bidirectional_graph_tag>);

/// Whether a network's edges have a direction.
template <class Tag>
concept direction =
    std::same_as<Tag, boost::undirected_tag> || std::same_as<Tag, boost::directed_tag>;

template <descriptor Vertex = std::size_t, direction Direction = boost::undirected_tag>
class network;

template <readable_graph Graph>
using direction_of =
    std::conditional_t<undirected_graph<Graph>, boost::undirected_tag, boost::directed_tag>;

template <class Graph, class Vertex>
concept graph_over = readable_graph<Graph> && std::same_as<vertex_of<Graph>, Vertex>;

/// A readable property map from the graph's edges to numbers.
template <class Map, class Graph>
concept edge_number_map = requires(const Map& map, edge_of<Graph> e) {
    { detail::read_property(map, e) } -> std::convertible_to<double>;
};

/// A readable property map from the graph's vertices to integers.
template <class Map, class Graph>
concept vertex_index_map = requires(const Map& map, vertex_of<Graph> v) {
    { detail::read_property(map, v) } -> std::convertible_to<std::size_t>;
};

} // namespace netlore
