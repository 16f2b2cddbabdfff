#pragma once

#include <netlore/graph/detail/graph_access.hpp>
#include <netlore/graph/detail/graph_shape.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/property_map/property_map.hpp>

#include <concepts>
#include <type_traits>

namespace netlore {

/// What netlore asks of a vertex descriptor.
template <class Vertex>
concept descriptor = detail::regular_label<Vertex>;

/// A type that netlore can read as a graph, which is one of these:
///
/// - a type with `vertices(g)`, `out_edges(v, g)` and `target(e, g)`, such as any of Boost's;
/// - a range of edges: pairs of labels, or triples that end in a weight;
/// - a range of rows, or of (label, row) pairs, where a row lists neighbours, or pairs of a
///   neighbour and a weight.
template <class Graph>
concept readable_graph = !detail::has_form<Graph, detail::graph_form::unreadable>;

/// The constraint on the graph parameter of `top_links`, `centrality` and the like. It lets through
/// a type that is no `readable_graph`, so that the compiler says in one sentence what the type
/// lacks, instead of listing every overload.
template <class Graph>
concept graph_argument = !detail::has_own_overload<Graph>;

/// The type in which answers name the graph's vertices.
template <class Graph> using vertex_of = detail::shape_of<Graph>::vertex;

/// The key of the graph's edge maps: an edge descriptor, an edge of a list, or an item of a row.
template <class Graph> using edge_of = detail::shape_of<Graph>::edge;

/// A range of edges, or a graph whose `directed_category` says that it is undirected.
template <class Graph>
concept undirected_graph =
    detail::has_form<Graph, detail::graph_form::edge_list> ||
    (detail::has_form<Graph, detail::graph_form::incidence> &&
     std::convertible_to<typename detail::traits_of<Graph>::directed_category,
                         boost::undirected_tag>);

/// A graph that can list all neighbours of a vertex without a look at the other vertices.
template <class Graph>
concept locally_readable_graph =
    detail::has_form<Graph, detail::graph_form::incidence> &&
    std::same_as<detail::listed_vertex<Graph>, vertex_of<Graph>> &&
    (undirected_graph<Graph> ||
     std::convertible_to<typename detail::traits_of<Graph>::traversal_category,
                         boost::bidirectional_graph_tag>);

/// Whether a network's edges have a direction.
template <class Tag>
concept direction =
    std::same_as<Tag, boost::undirected_tag> || std::same_as<Tag, boost::directed_tag>;

template <graph_argument Graph>
using direction_of =
    std::conditional_t<undirected_graph<Graph>, boost::undirected_tag, boost::directed_tag>;

template <class Graph, class Vertex>
concept graph_over = readable_graph<Graph> && std::same_as<vertex_of<Graph>, Vertex>;

/// A readable property map, or a function, from the graph's edges to numbers. Any map will do for a
/// type that is no graph, which gets a message of its own.
template <class Map, class Graph>
concept edge_number_map = !readable_graph<Graph> || detail::maps_to<Map, edge_of<Graph>, double> ||
                          std::is_invocable_r_v<double, const Map&, const edge_of<Graph>&>;

/// A readable property map from the graph's vertices to integers.
template <class Map, class Graph>
concept vertex_index_map =
    !readable_graph<Graph> || detail::maps_to<Map, vertex_of<Graph>, std::size_t>;

template <descriptor Vertex = std::size_t, direction Direction = boost::undirected_tag>
class network;

} // namespace netlore
