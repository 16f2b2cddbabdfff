#pragma once

// Makes `network` a VertexListGraph, EdgeListGraph, IncidenceGraph, AdjacencyGraph and
// AdjacencyMatrix with `vertex_index` and `edge_weight` maps, and an undirected one a
// BidirectionalGraph too, so that Boost's own algorithms run on it.

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/boost_adaptors.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/graph/detail/topology.hpp>

#include <boost/graph/adjacency_iterator.hpp>
#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>

#include <limits>
#include <memory>
#include <utility>

template <class V, class D> struct boost::graph_traits<netlore::network<V, D>> {
    using vertex_descriptor = V;
    using edge_descriptor = netlore::network_edge<D>;
    using directed_category = D;
    using edge_parallel_category = disallow_parallel_edge_tag;
    using traversal_category = netlore::detail::network_traversal<D>;
    using vertex_iterator = typename std::vector<V>::const_iterator;
    using out_edge_iterator = netlore::detail::edge_iterator<D, netlore::detail::arc_walk::outward>;
    using in_edge_iterator = netlore::detail::edge_iterator<D, netlore::detail::arc_walk::inward>;
    using edge_iterator = netlore::detail::edge_iterator<D, netlore::detail::arc_walk::whole_graph>;
    using adjacency_iterator =
        typename adjacency_iterator_generator<netlore::network<V, D>, V, out_edge_iterator>::type;
    using vertices_size_type = std::size_t;
    using edges_size_type = std::size_t;
    using degree_size_type = std::size_t;

    static V null_vertex() { return std::integral<V> ? std::numeric_limits<V>::max() : V{}; }
};

template <class V, class D>
struct boost::property_map<netlore::network<V, D>, boost::vertex_index_t> {
    using type = netlore::detail::network_index_map<V>;
    using const_type = type;
};

template <class V, class D>
struct boost::property_map<netlore::network<V, D>, boost::edge_weight_t> {
    using type = netlore::detail::network_weight_map<netlore::network_edge<D>>;
    using const_type = type;
};

template <class V, class D, class Tag>
struct boost::property_map<const netlore::network<V, D>, Tag>
    : property_map<netlore::network<V, D>, Tag> {};

namespace netlore {

template <descriptor V, direction D> std::size_t num_vertices(const network<V, D>& g) {
    return g.vertex_count();
}

template <descriptor V, direction D> std::size_t num_edges(const network<V, D>& g) {
    return g.edge_count();
}

template <descriptor V, direction D> auto vertices(const network<V, D>& g) {
    return std::pair(g.directory()->vertices().begin(), g.directory()->vertices().end());
}

template <descriptor V, direction D> V vertex(std::size_t index, const network<V, D>& g) {
    return g.directory()->vertices().at(index);
}

template <descriptor V, direction D> auto edges(const network<V, D>& g) {
    using iterator = detail::edge_iterator<D, detail::arc_walk::whole_graph>;
    return std::pair(iterator(g.topology(), {}, 0),
                     iterator(g.topology(), {}, g.topology().arc_count()));
}

template <descriptor V, direction D> V source(const network_edge<D>& e, const network<V, D>& g) {
    return g.vertex(e.from);
}

template <descriptor V, direction D> V target(const network_edge<D>& e, const network<V, D>& g) {
    return g.vertex(e.to);
}

template <descriptor V, direction D>
auto out_edges(const std::type_identity_t<V>& v, const network<V, D>& g) {
    return detail::edge_iterator<D, detail::arc_walk::outward>::of_row(g.topology(), g.id(v));
}

template <descriptor V, direction D>
std::size_t out_degree(const std::type_identity_t<V>& v, const network<V, D>& g) {
    return g.neighbours(g.id(v)).size();
}

template <descriptor V, std::same_as<boost::undirected_tag> D>
auto in_edges(const std::type_identity_t<V>& v, const network<V, D>& g) {
    return detail::edge_iterator<D, detail::arc_walk::inward>::of_row(g.topology(), g.id(v));
}

template <descriptor V, std::same_as<boost::undirected_tag> D>
std::size_t in_degree(const std::type_identity_t<V>& v, const network<V, D>& g) {
    return out_degree(v, g);
}

template <descriptor V, std::same_as<boost::undirected_tag> D>
std::size_t degree(const std::type_identity_t<V>& v, const network<V, D>& g) {
    return out_degree(v, g);
}

template <descriptor V, direction D>
auto adjacent_vertices(const std::type_identity_t<V>& v, const network<V, D>& g) {
    using iterator = typename boost::graph_traits<network<V, D>>::adjacency_iterator;
    const auto [first, last] = out_edges(v, g);
    return std::pair(iterator(first, &g), iterator(last, &g));
}

template <descriptor V, direction D>
std::pair<network_edge<D>, bool> edge(const std::type_identity_t<V>& u,
                                      const std::type_identity_t<V>& v, const network<V, D>& g) {
    const vertex_id from = g.id(u);
    const vertex_id to = g.id(v);
    if (!g.topology().linked(from, to)) { return {{}, false}; }
    return {{from, to, g.topology().weight(g.topology().arc_to(from, to))}, true};
}

template <descriptor V, direction D>
detail::network_index_map<V> get(boost::vertex_index_t /*tag*/, const network<V, D>& g) {
    return {{}, g.directory()};
}

/// Every edge of an unweighted network weighs 1.
template <descriptor V, direction D>
detail::network_weight_map<network_edge<D>> get(boost::edge_weight_t /*tag*/,
                                                const network<V, D>& /*g*/) {
    return {};
}

template <class Tag, descriptor V, direction D, class Key>
    requires std::same_as<Tag, boost::vertex_index_t> || std::same_as<Tag, boost::edge_weight_t>
auto get(Tag tag, const network<V, D>& g, const Key& key) {
    return get(tag, g)[key];
}

} // namespace netlore

// Much Boost.Graph code spells these with `boost::`.
namespace boost {
using netlore::adjacent_vertices, netlore::degree, netlore::edge, netlore::edges, netlore::get,
    netlore::in_degree, netlore::in_edges, netlore::num_edges, netlore::num_vertices,
    netlore::out_degree, netlore::out_edges, netlore::source, netlore::target, netlore::vertex,
    netlore::vertices;
} // namespace boost
