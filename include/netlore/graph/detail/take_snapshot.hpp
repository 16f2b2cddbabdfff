#pragma once

// Copies a user's graph, or reports at compile time why its type is not one.

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/read_graph.hpp>

#include <concepts>
#include <utility>

namespace netlore::detail {

/// Reads arcs as edges if `Wanted` asks for that. It is decided at compile time, so that a program
/// without directed graphs need not compile the merging.
template <class Wanted, class Given, class Vertex>
snapshot<Vertex> in_direction(snapshot<Vertex> parts, const run_options& run) {
    if constexpr (std::same_as<Wanted, boost::undirected_tag> && !std::same_as<Given, Wanted>) {
        parts.arcs = as_undirected(parts.arcs, run);
    }
    return parts;
}

template <class Vertex, class Direction, graph_over<Vertex> Graph, class WeightMap, class IndexMap>
snapshot<Vertex> take_snapshot(const Graph& g, const WeightMap& weight, const IndexMap& index,
                               const run_options& run) {
    snapshot<Vertex> parts;
    if constexpr (!hashable<Vertex> && std::same_as<IndexMap, no_map>) {
        static_assert(false,
                      "netlore: this graph's vertex descriptors cannot be hashed; specialise "
                      "std::hash, or pass network(g, indexed_by(vertex_index_map))");
    } else if constexpr (has_form<Graph, graph_form::incidence>) {
        parts = detail::read_incidence(g, weight, index, run);
    } else if constexpr (has_form<Graph, graph_form::numbered_rows>) {
        parts = detail::read_numbered_rows(g, weight, run);
    } else {
        parts = detail::read_labelled(g, weight, direction_stated_by<Graph>(), run);
    }
    return detail::in_direction<Direction, direction_of<Graph>>(std::move(parts), run);
}

template <class Edges, class WeightMap>
network<vertex_of<Edges>, boost::directed_tag>
arcs_from_edges(const Edges& edges, const WeightMap& weight, const run_options& run) {
    auto [arcs, names] = detail::read_labelled(edges, weight, stated_direction::directed, run);
    return {std::move(arcs), std::move(names), run};
}

/// For a type that falls short. The sentences stand here, and not where the fault is found, because
/// the compiler prints each call on the way to them.
template <class Vertex, class Direction, class Graph, class... Rest>
    requires(!graph_over<Graph, Vertex>)
snapshot<Vertex> take_snapshot(const Graph& /*g*/, const Rest&... /*rest*/) {
    if constexpr (readable_graph<Graph>) {
        static_assert(false, "netlore: the graph's vertices have another type than this network's, "
                             "so write network(g) or network<vertex_of<Graph>>(g)");
    } else {
        constexpr missing what = shape_of<Graph>::lacks;
        static_assert(what != missing::vertices,
                      "netlore: this type is not a graph, since it is not a range and has no "
                      "vertices(g) for a const g in its own namespace");
        static_assert(what != missing::vertex_range,
                      "netlore: vertices(g) must return a range or a pair of iterators");
        static_assert(what != missing::comparable_vertex,
                      "netlore: a vertex must be copyable and comparable with ==");
        static_assert(what != missing::out_edges,
                      "netlore: this graph has vertices(g), but no out_edges(v, g) for a "
                      "const g in its own namespace");
        static_assert(what != missing::out_edge_range,
                      "netlore: out_edges(v, g) must return a range or a pair of iterators");
        static_assert(what != missing::target,
                      "netlore: this graph has vertices(g) and out_edges(v, g), but no "
                      "target(e, g) that returns a vertex");
        static_assert(what != missing::edges_or_rows,
                      "netlore: a range is a graph only if it holds edges (pairs, or triples "
                      "with a weight) or rows of neighbours");
        static_assert(what != missing::alike_ends,
                      "netlore: the two ends of an edge must have the same type");
        static_assert(what != missing::numeric_weight,
                      "netlore: the third field of an edge is its weight, and must be a number");
        static_assert(what != missing::row_numbers,
                      "netlore: a row must list the numbers of other rows, as integers or "
                      "as (integer, weight) pairs");
        static_assert(what != missing::row_labels,
                      "netlore: the row of a key must list labels of the key's type, or "
                      "(label, weight) pairs");
        static_assert(what != missing::comparable_label,
                      "netlore: a label must be copyable and comparable with ==, and not a bool");
        static_assert(what != missing::hash,
                      "netlore: this graph's labels cannot be hashed, so specialise std::hash");
    }
    return {};
}

} // namespace netlore::detail
