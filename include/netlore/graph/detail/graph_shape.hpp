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

/// A type that falls short keeps a guess at its vertices, so that the rest of the call compiles.
template <class Guess = std::size_t>
using unreadable = graph_shape<graph_form::unreadable, Guess, Guess>;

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

// The functions below return a `graph_shape`. With `Explain`, a type that falls short is an error.

template <class Graph, bool Explain> auto incidence_shape() {
    using listed = listed_vertex<Graph>;
    using vertex = std::conditional_t<has_graph_traits<Graph>, listed, stored_label<listed>>;
    if constexpr (!regular_label<vertex>) {
        static_assert(!Explain, "netlore: a vertex must be copyable and comparable with ==");
        return unreadable<>();
    } else if constexpr (!requires { typename out_edges_of<Graph>; }) {
        static_assert(!Explain, "netlore: this graph has vertices(g), but no out_edges(v, g) for a "
                                "const g in its own namespace");
        return unreadable<vertex>();
    } else if constexpr (!sequence<out_edges_of<Graph>>) {
        static_assert(!Explain,
                      "netlore: out_edges(v, g) must return a range or a pair of iterators");
        return unreadable<vertex>();
    } else if constexpr (!has_target<Graph>) {
        static_assert(!Explain, "netlore: this graph has vertices(g) and out_edges(v, g), but no "
                                "target(e, g) that returns a vertex");
        return unreadable<vertex>();
    } else if constexpr (requires { typename boost::graph_traits<Graph>::edge_descriptor; }) {
        using edge = boost::graph_traits<Graph>::edge_descriptor;
        return graph_shape<graph_form::incidence, vertex, edge>();
    } else {
        return graph_shape<graph_form::incidence, vertex, item_of<out_edges_of<Graph>>>();
    }
}

/// The shape of a range whose vertices are known only by their labels.
template <graph_form Form, class Vertex, class Edge, bool Weighted, bool Explain>
auto labelled_shape() {
    if constexpr (!regular_label<Vertex> || std::same_as<Vertex, bool>) {
        static_assert(!Explain,
                      "netlore: a label must be copyable and comparable with ==, and not a bool");
        return unreadable<>();
    } else if constexpr (!hashable<Vertex>) {
        static_assert(!Explain,
                      "netlore: this graph's labels cannot be hashed, so specialise std::hash");
        return unreadable<Vertex>();
    } else {
        return graph_shape<Form, Vertex, Edge, Weighted>();
    }
}

template <class Edge, bool Explain> auto edge_list_shape() {
    using source = field_of<0, Edge>;
    using target = field_of<1, Edge>;
    constexpr bool weighted = field_count<Edge> == 3;
    if constexpr (!same_labels<source, target>) {
        static_assert(!Explain, "netlore: the two ends of an edge must have the same type");
        return unreadable<>();
    } else {
        using vertex = std::common_type_t<stored_label<source>, stored_label<target>>;
        if constexpr (weighted &&
                      !std::convertible_to<field_of<field_count<Edge> - 1, Edge>, double>) {
            static_assert(
                !Explain,
                "netlore: the third field of an edge is its weight, and must be a number");
            return unreadable<std::conditional_t<regular_label<vertex>, vertex, std::size_t>>();
        } else {
            return labelled_shape<graph_form::edge_list, vertex, Edge, weighted, Explain>();
        }
    }
}

template <class Item>
concept weighted_neighbour =
    field_count<Item> == 2 && std::convertible_to<field_of<1, Item>, double>;

template <class Item, bool Explain> auto numbered_rows_shape() {
    if constexpr (integer_label<Item>) {
        return graph_shape<graph_form::numbered_rows, Item, Item>();
    } else if constexpr (requires {
                             requires weighted_neighbour<Item> && integer_label<field_of<0, Item>>;
                         }) {
        return graph_shape<graph_form::numbered_rows, field_of<0, Item>, Item, true>();
    } else {
        static_assert(!Explain,
                      "netlore: a row must list the numbers of other rows, as integers or "
                      "as (integer, weight) pairs");
        return unreadable<>();
    }
}

template <class Key, class Item, bool Explain> auto labelled_rows_shape() {
    using vertex = stored_label<Key>;
    if constexpr (same_labels<Key, Item>) {
        return labelled_shape<graph_form::labelled_rows, vertex, Item, false, Explain>();
    } else if constexpr (requires {
                             requires weighted_neighbour<Item> &&
                                          same_labels<Key, field_of<0, Item>>;
                         }) {
        return labelled_shape<graph_form::labelled_rows, vertex, Item, true, Explain>();
    } else {
        static_assert(!Explain, "netlore: the row of a key must list labels of the key's type, or "
                                "(label, weight) pairs");
        return unreadable<std::conditional_t<regular_label<vertex>, vertex, std::size_t>>();
    }
}

/// A string is a range too, but is meant as a label.
template <class T>
concept row_like = sequence<T> && !character<item_of<T>>;

template <class Item>
concept labelled_row =
    field_count<Item> == 2 && !same_labels<field_of<0, Item>, field_of<1, Item>> &&
    row_like<field_of<1, Item>>;

template <class Item, bool Explain> auto range_shape() {
    if constexpr (labelled_row<Item>) {
        return labelled_rows_shape<field_of<0, Item>, item_of<field_of<1, Item>>, Explain>();
    } else if constexpr (field_count<Item> == 2 || field_count<Item> == 3) {
        return edge_list_shape<Item, Explain>();
    } else if constexpr (field_count<Item> == 0 && row_like<Item>) {
        return numbered_rows_shape<item_of<Item>, Explain>();
    } else {
        static_assert(!Explain,
                      "netlore: a range is a graph only if it holds edges (pairs, or triples "
                      "with a weight) or rows of neighbours");
        return unreadable<>();
    }
}

template <class Graph, bool Explain> auto find_shape() {
    if constexpr (requires(const Graph& g) {
                      { vertices(g) } -> sequence;
                  }) {
        return incidence_shape<Graph, Explain>();
    } else if constexpr (requires(const Graph& g) { vertices(g); }) {
        static_assert(!Explain, "netlore: vertices(g) must return a range or a pair of iterators");
        return unreadable<>();
    } else if constexpr (sequence<Graph>) {
        return range_shape<item_of<Graph>, Explain>();
    } else {
        static_assert(!Explain,
                      "netlore: this type is not a graph, since it is not a range and has no "
                      "vertices(g) for a const g in its own namespace");
        return unreadable<>();
    }
}

template <class Graph> using shape_of = decltype(find_shape<std::remove_cvref_t<Graph>, false>());

template <class Graph, graph_form Form>
concept has_form = shape_of<Graph>::form == Form;

template <class Graph>
concept states_direction = requires { typename traits_of<Graph>::directed_category; };

/// Set for a type that an overload of some verb takes in place of a graph.
template <class T> inline constexpr bool stands_in_for_graph = false;

} // namespace netlore::detail
