#pragma once

// The loops over the user's graph. They never trust counts such as `num_edges`, which may include
// hidden parts.

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/graph/detail/label_keys.hpp>
#include <netlore/graph/detail/topology_writer.hpp>
#include <netlore/support/detail/fail.hpp>

#include <concepts>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Stands where the user passed no property map.
struct no_map {};

template <class Vertex> struct snapshot {
    shared_topology arcs;
    std::shared_ptr<const directory<Vertex>> names;
};

template <class Graph> constexpr stated_direction direction_stated_by() {
    if (undirected_graph<Graph>) { return stated_direction::undirected; }
    return states_direction<Graph> ? stated_direction::directed : stated_direction::none;
}

template <class Graph, class WeightMap>
concept has_weights = shape_of<Graph>::weighted || !std::same_as<WeightMap, no_map>;

/// The weight from the map if there is one, or else the edge's own, or else 1.
template <class Graph, class WeightMap, class Edge>
double edge_weight_in(const WeightMap& weight, const Edge& e) {
    if constexpr (!std::same_as<WeightMap, no_map>) {
        return detail::edge_number(weight, e);
    } else if constexpr (shape_of<Graph>::weighted) {
        return static_cast<double>(detail::field_at<field_count<Edge> - 1>(e));
    } else {
        return 1;
    }
}

/// Returns `weight`, or throws an error that names the edge if its ends can be named.
template <class Source, class Target>
double checked_weight(double weight, const Source& u, const Target& v) {
    if constexpr (nameable<Source> && nameable<Target>) {
        if (!is_valid_weight(weight)) [[unlikely]] {
            reject_edge_weight(detail::describe(u), detail::describe(v), weight);
        }
        return weight;
    } else {
        return checked_weight(weight);
    }
}

/// The neighbour that an item of a row names.
template <class Graph, class Item> decltype(auto) neighbour_in(const Item& item) {
    if constexpr (shape_of<Graph>::weighted) {
        return detail::field_at<0>(item);
    } else {
        return item;
    }
}

template <class Graph> std::vector<vertex_of<Graph>> vertices_of(const Graph& g) {
    std::vector<vertex_of<Graph>> all;
    detail::for_each_in(vertices(g), [&](const listed_vertex<Graph>& v) {
        all.push_back(detail::as_label<vertex_of<Graph>>(v));
    });
    return all;
}

template <class Graph, class IndexMap>
std::shared_ptr<const directory<vertex_of<Graph>>> directory_of(const Graph& g,
                                                                const IndexMap& index) {
    using vertex = vertex_of<Graph>;
    vertex_hash<vertex> hash;
    if constexpr (!hashable<vertex>) {
        hash = [index](const vertex& v) {
            return static_cast<std::size_t>(detail::read_property(index, v));
        };
    }
    return std::make_shared<const directory<vertex>>(detail::vertices_of(g), std::move(hash));
}

/// A function from descriptors to ids, which goes through the index map if there is one.
template <class Vertex, class IndexMap>
auto id_lookup(const directory<Vertex>& names, const IndexMap& index) {
    if constexpr (std::same_as<IndexMap, no_map>) {
        return [&names](const Vertex& v) { return names.id(v); };
    } else {
        const auto number_of = [&index](const Vertex& v) {
            return static_cast<std::size_t>(detail::read_property(index, v));
        };
        std::vector<std::size_t> numbers(names.size());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            numbers[i] = number_of(names.vertices()[i]);
        }
        try {
            return [number_of, by_number = directory(std::move(numbers))](const Vertex& v) {
                return by_number.id(number_of(v));
            };
        } catch (const invalid_input&) {
            fail("the index map gives two vertices the same number; was it ever filled?");
        }
    }
}

/// A row that costs nothing to ask for twice, unlike a container that is made for each call.
template <class Row>
concept cheap_to_count = countable<Row> && std::is_trivially_destructible_v<Row>;

template <class Graph, class WeightMap, class IndexMap>
snapshot<vertex_of<Graph>> read_incidence(const Graph& g, const WeightMap& weight,
                                          const IndexMap& index, const run_options& run) {
    using vertex = vertex_of<Graph>;
    auto names = detail::directory_of(g, index);
    const auto id_of = detail::id_lookup(*names, index);
    const auto for_each_vertex = [&](const auto& visit) {
        if constexpr (std::same_as<listed_vertex<Graph>, vertex>) {
            for (const vertex& u : names->vertices()) { visit(u); }
        } else {
            detail::for_each_in(vertices(g), visit);
        }
    };
    std::size_t arcs = 0;
    if constexpr (cheap_to_count<out_edges_of<Graph>>) {
        for_each_vertex([&](const auto& u) { arcs += detail::length_of(out_edges(u, g)); });
    }
    topology_writer rows(names->size(), arcs, has_weights<Graph, WeightMap>);
    for_each_vertex([&](const auto& u) {
        detail::for_each_in(out_edges(u, g), [&](const auto& e) {
            const auto& v = target(e, g);
            const vertex_id id = id_of(detail::as_label<vertex>(v));
            if constexpr (has_weights<Graph, WeightMap>) {
                rows.add(id, detail::checked_weight(detail::edge_number(weight, e), u, v));
            } else {
                rows.add(id);
            }
        });
        rows.end_row();
    });
    return {rows.finish(direction_stated_by<Graph>(), run), std::move(names)};
}

/// Rows that are stored, and so can be counted before they are read.
template <class Graph>
concept stores_rows = countable<Graph> && countable<item_of<Graph>> && iterable<const Graph> &&
                      std::forward_iterator<iterator_of<Graph>> &&
                      std::is_lvalue_reference_v<std::iter_reference_t<iterator_of<Graph>>>;

template <class Graph, class WeightMap>
snapshot<vertex_of<Graph>> read_numbered_rows(const Graph& g, const WeightMap& weight,
                                              const run_options& run) {
    using vertex = vertex_of<Graph>;
    std::size_t expected_rows = 0;
    std::size_t arcs = 0;
    if constexpr (stores_rows<Graph>) {
        expected_rows = detail::length_of(g);
        for (const auto& row : g) { arcs += detail::length_of(row); }
    }
    topology_writer rows(expected_rows, arcs, has_weights<Graph, WeightMap>);
    std::size_t u = 0;
    detail::for_each_in(g, [&](auto&& row) {
        detail::for_each_in(row, [&](const auto& item) {
            const vertex v = detail::neighbour_in<Graph>(item);
            // A negative number wraps around. The number of rows is checked once it is known.
            const auto number = static_cast<std::uint64_t>(+v);
            if (number >= max_vertices) [[unlikely]] { reject_neighbour(u, detail::describe(v)); }
            if constexpr (has_weights<Graph, WeightMap>) {
                rows.add(id_at(number),
                         detail::checked_weight(detail::edge_weight_in<Graph>(weight, item), u, v));
            } else {
                rows.add(id_at(number));
            }
        });
        rows.end_row();
        ++u;
    });
    rows.check_targets();
    std::vector<vertex> numbers(u);
    for (std::size_t i = 0; i < u; ++i) { numbers[i] = detail::as_label<vertex>(i); }
    return {rows.finish(stated_direction::none, run),
            std::make_shared<const directory<vertex>>(std::move(numbers))};
}

/// Reads an edge list or labelled rows, in one pass.
template <class Graph, class WeightMap>
snapshot<vertex_of<Graph>> read_labelled(const Graph& g, const WeightMap& weight,
                                         stated_direction direction, const run_options& run) {
    label_keys<vertex_of<Graph>> labels;
    keyed_edges edges;
    edges.weighted = has_weights<Graph, WeightMap>;
    const auto add = [&](std::uint64_t source_key, [[maybe_unused]] const auto& u, const auto& v,
                         [[maybe_unused]] const auto& e) {
        edges.ends.push_back(source_key);
        edges.ends.push_back(labels.key_of(v));
        if constexpr (has_weights<Graph, WeightMap>) {
            edges.weights.push_back(
                detail::checked_weight(detail::edge_weight_in<Graph>(weight, e), u, v));
        }
    };
    if constexpr (has_form<Graph, graph_form::edge_list>) {
        if constexpr (countable<Graph>) {
            edges.ends.reserve(2 * detail::length_of(g));
            edges.weights.reserve(edges.weighted ? detail::length_of(g) : 0);
        }
        detail::for_each_in(g, [&](const auto& e) {
            const auto& u = detail::field_at<0>(e);
            add(labels.key_of(u), u, detail::field_at<1>(e), e);
        });
    } else {
        detail::for_each_in(g, [&](const auto& entry) {
            const auto& u = detail::field_at<0>(entry);
            const std::uint64_t key = edges.vertices.emplace_back(labels.key_of(u));
            detail::for_each_in(detail::field_at<1>(entry), [&](const auto& item) {
                add(key, u, detail::neighbour_in<Graph>(item), item);
            });
        });
    }
    keyed_topology built = build_keyed_topology(std::move(edges), direction, run);
    return {std::move(built.arcs), std::make_shared<const directory<vertex_of<Graph>>>(
                                       std::move(labels).labels_of(built.keys))};
}

/// Calls `visit(source, target, edge)` for each edge as the graph lists it, with loops and repeats.
/// It is for the edge maps that a snapshot does not keep, and so is a second pass over the graph.
template <class Graph, class Visit> void for_each_listed_edge(const Graph& g, Visit visit) {
    using vertex = vertex_of<Graph>;
    [[maybe_unused]] const auto report = [&](const auto& u, const auto& v, const auto& e) {
        visit(detail::as_label<vertex>(u), detail::as_label<vertex>(v), e);
    };
    [[maybe_unused]] const auto report_row = [&](const auto& u, auto&& row) {
        detail::for_each_in(row,
                            [&](const auto& e) { report(u, detail::neighbour_in<Graph>(e), e); });
    };
    if constexpr (has_form<Graph, graph_form::incidence>) {
        detail::for_each_in(vertices(g), [&](const listed_vertex<Graph>& u) {
            detail::for_each_in(out_edges(u, g),
                                [&](const auto& e) { report(u, target(e, g), e); });
        });
    } else if constexpr (readable_graph<Graph>) {
        static_assert(!single_pass<Graph>, "netlore: this call reads the graph twice, so collect a "
                                           "single-pass range in a container first");
        std::size_t row = 0;
        detail::for_each_in(g, [&](auto&& item) {
            if constexpr (has_form<Graph, graph_form::edge_list>) {
                report(detail::field_at<0>(item), detail::field_at<1>(item), item);
            } else if constexpr (has_form<Graph, graph_form::labelled_rows>) {
                report_row(detail::field_at<0>(item), detail::field_at<1>(item));
            } else {
                report_row(row++, item);
            }
        });
    }
}

} // namespace netlore::detail
