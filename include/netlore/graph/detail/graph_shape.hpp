#pragma once

// Decides from its type alone how a graph is read, or what it lacks.

#include <netlore/graph/detail/graph_access.hpp>
#include <netlore/graph/detail/vertex_labels.hpp>

#include <boost/graph/graph_traits.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

/// Boost's primary template is a hard error for a type without these members, so there would be no
/// way to ask whether a type has graph traits. A user's own specialisation is preferred to this
/// one.
template <class Graph>
    requires(!requires {
        typename Graph::vertex_descriptor;
        typename Graph::edge_descriptor;
        typename Graph::directed_category;
        typename Graph::edge_parallel_category;
        typename Graph::traversal_category;
    })
struct boost::graph_traits<Graph> {};

namespace netlore::detail {

template <class Graph>
concept has_graph_traits = requires { typename boost::graph_traits<Graph>::vertex_descriptor; };

/// Where a graph's member types are declared, if it has any.
template <class Graph>
using traits_of = std::conditional_t<has_graph_traits<Graph>, boost::graph_traits<Graph>, Graph>;

template <class T>
concept regular_label = std::copyable<T> && std::equality_comparable<T>;

enum class graph_form : std::uint8_t {
    unreadable,
    incidence,     ///< has `vertices`, `out_edges` and `target`
    edge_list,     ///< a range of (source, target) or (source, target, weight)
    numbered_rows, ///< a range of rows, of which row i lists the neighbours of vertex i
    labelled_rows, ///< a range of (vertex, row)
};

/// What is known of a graph type. `Edge` is the item of a row, of `out_edges` or of an edge list,
/// and `Weighted` says whether its last field is a weight.
template <graph_form Form, class Vertex, class Edge, bool Weighted = false> struct graph_shape {
    static constexpr graph_form form = Form;
    static constexpr bool weighted = Weighted;
    using vertex = Vertex;
    using edge = Edge;
};

/// What keeps a type from being a graph. `take_snapshot` has a sentence for each.
enum class missing : std::uint8_t {
    vertices,
    vertex_range,
    comparable_vertex,
    out_edges,
    out_edge_range,
    target,
    edges_or_rows,
    alike_ends,
    numeric_weight,
    row_numbers,
    row_labels,
    comparable_label,
    hash,
};

/// A type that falls short keeps a guess at its vertices, so that the rest of the call compiles.
template <missing What, class Guess = std::size_t>
struct unreadable
    : graph_shape<graph_form::unreadable,
                  std::conditional_t<regular_label<Guess>, Guess, std::size_t>, Guess> {
    static constexpr missing lacks = What;
};

template <class Graph> auto vertex_listed_by() {
    if constexpr (has_graph_traits<Graph>) {
        return std::type_identity<typename boost::graph_traits<Graph>::vertex_descriptor>();
    } else {
        return std::type_identity<item_of<decltype(vertices(std::declval<const Graph&>()))>>();
    }
}

/// The type that `out_edges` takes. It differs from the network's where that owns a copy of text.
template <class Graph> using listed_vertex = decltype(vertex_listed_by<Graph>())::type;

template <class Graph>
using out_edges_of =
    decltype(out_edges(std::declval<const listed_vertex<Graph>&>(), std::declval<const Graph&>()));

template <class Graph>
concept has_target = requires(const Graph& g, const item_of<out_edges_of<Graph>>& e) {
    requires std::convertible_to<decltype(target(e, g)), listed_vertex<Graph>> ||
                 same_labels<decltype(target(e, g)), listed_vertex<Graph>>;
};

// The functions below are never called. Their return type is the shape.

template <class Graph> auto incidence_shape() {
    using listed = listed_vertex<Graph>;
    using vertex = std::conditional_t<has_graph_traits<Graph>, listed, stored_label<listed>>;
    if constexpr (!regular_label<vertex>) {
        return unreadable<missing::comparable_vertex>();
    } else if constexpr (!requires { typename out_edges_of<Graph>; }) {
        return unreadable<missing::out_edges, vertex>();
    } else if constexpr (!sequence<out_edges_of<Graph>>) {
        return unreadable<missing::out_edge_range, vertex>();
    } else if constexpr (!has_target<Graph>) {
        return unreadable<missing::target, vertex>();
    } else if constexpr (requires { typename boost::graph_traits<Graph>::edge_descriptor; }) {
        using edge = boost::graph_traits<Graph>::edge_descriptor;
        return graph_shape<graph_form::incidence, vertex, edge>();
    } else {
        return graph_shape<graph_form::incidence, vertex, item_of<out_edges_of<Graph>>>();
    }
}

/// The shape of a range whose vertices are known only by their labels.
template <graph_form Form, class Vertex, class Edge, bool Weighted> auto labelled_shape() {
    if constexpr (!regular_label<Vertex> || std::same_as<Vertex, bool>) {
        return unreadable<missing::comparable_label>();
    } else if constexpr (!hashable<Vertex>) {
        return unreadable<missing::hash, Vertex>();
    } else {
        return graph_shape<Form, Vertex, Edge, Weighted>();
    }
}

template <class Edge> auto edge_list_shape() {
    using source = field_of<0, Edge>;
    using target = field_of<1, Edge>;
    constexpr bool weighted = field_count<Edge> == 3;
    if constexpr (!same_labels<source, target>) {
        return unreadable<missing::alike_ends>();
    } else {
        using vertex = std::common_type_t<stored_label<source>, stored_label<target>>;
        if constexpr (weighted &&
                      !std::convertible_to<field_of<field_count<Edge> - 1, Edge>, double>) {
            return unreadable<missing::numeric_weight, vertex>();
        } else {
            return labelled_shape<graph_form::edge_list, vertex, Edge, weighted>();
        }
    }
}

template <class Item>
concept weighted_neighbour =
    field_count<Item> == 2 && std::convertible_to<field_of<1, Item>, double>;

template <class Item> auto numbered_rows_shape() {
    if constexpr (integer_label<Item>) {
        return graph_shape<graph_form::numbered_rows, Item, Item>();
    } else if constexpr (requires {
                             requires weighted_neighbour<Item> && integer_label<field_of<0, Item>>;
                         }) {
        return graph_shape<graph_form::numbered_rows, field_of<0, Item>, Item, true>();
    } else {
        return unreadable<missing::row_numbers>();
    }
}

template <class Key, class Item> auto labelled_rows_shape() {
    using vertex = stored_label<Key>;
    if constexpr (same_labels<Key, Item>) {
        return labelled_shape<graph_form::labelled_rows, vertex, Item, false>();
    } else if constexpr (requires {
                             requires weighted_neighbour<Item> &&
                                          same_labels<Key, field_of<0, Item>>;
                         }) {
        return labelled_shape<graph_form::labelled_rows, vertex, Item, true>();
    } else {
        return unreadable<missing::row_labels, vertex>();
    }
}

/// A string is a range too, but is meant as a label.
template <class T>
concept row_like = sequence<T> && !character<item_of<T>>;

template <class Item>
concept labelled_row =
    field_count<Item> == 2 && !same_labels<field_of<0, Item>, field_of<1, Item>> &&
    row_like<field_of<1, Item>>;

template <class Item> auto range_shape() {
    if constexpr (labelled_row<Item>) {
        return labelled_rows_shape<field_of<0, Item>, item_of<field_of<1, Item>>>();
    } else if constexpr (field_count<Item> == 2 || field_count<Item> == 3) {
        return edge_list_shape<Item>();
    } else if constexpr (field_count<Item> == 0 && row_like<Item>) {
        return numbered_rows_shape<item_of<Item>>();
    } else {
        return unreadable<missing::edges_or_rows>();
    }
}

template <class Graph> auto find_shape() {
    if constexpr (requires(const Graph& g) {
                      { vertices(g) } -> sequence;
                  }) {
        return incidence_shape<Graph>();
    } else if constexpr (requires(const Graph& g) { vertices(g); }) {
        return unreadable<missing::vertex_range>();
    } else if constexpr (sequence<Graph>) {
        return range_shape<item_of<Graph>>();
    } else {
        return unreadable<missing::vertices>();
    }
}

template <class Graph> struct shape_of : decltype(find_shape<std::remove_cvref_t<Graph>>()) {};

template <class Graph, graph_form Form>
concept has_form = shape_of<Graph>::form == Form;

/// A range is never asked for its traits, since Boost's vector_as_graph.hpp claims every vector.
template <class Graph>
concept boost_graph = has_form<Graph, graph_form::incidence> && has_graph_traits<Graph>;

template <class Graph>
concept states_direction = has_form<Graph, graph_form::incidence> &&
                           requires { typename traits_of<Graph>::directed_category; };

/// Set for a type that an overload of some verb takes in place of a graph.
template <class T> inline constexpr bool has_own_overload = false;

} // namespace netlore::detail
