#pragma once

// Makes `network` a VertexListGraph, EdgeListGraph, IncidenceGraph, AdjacencyGraph and
// AdjacencyMatrix with `vertex_index` and `edge_weight` maps, and an undirected one a
// BidirectionalGraph too, so that Boost's own algorithms run on it.

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/boost_adaptors.hpp>
#include <netlore/graph/network_edge.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>

#include <type_traits>
#include <utility>

template <class V, class D, netlore::detail::network_property Tag>
struct boost::property_map<netlore::network<V, D>, Tag> {
    using type = netlore::detail::network_map<Tag, V, D>;
    using const_type = type;
};

template <class V, class D, netlore::detail::network_property Tag>
struct boost::property_map<const netlore::network<V, D>, Tag>
    : property_map<netlore::network<V, D>, Tag> {};

namespace netlore {

template <descriptor V, direction D> std::size_t num_vertices(const network<V, D>& g) {
    return g.vertex_count();
}

template <descriptor V, direction D> std::size_t num_edges(const network<V, D>& g) {
    return g.edge_count();
}

/// Boost's `king_ordering` expects to find this in the graph's namespace.
template <descriptor V, direction D> bool has_no_vertices(const network<V, D>& g) {
    return g.vertex_count() == 0;
}

template <descriptor V, direction D> auto vertices(const network<V, D>& g) {
    return std::pair(g.directory()->vertices().begin(), g.directory()->vertices().end());
}

template <descriptor V, direction D> V vertex(std::size_t index, const network<V, D>& g) {
    return g.directory()->vertices().at(index);
}

template <descriptor V, direction D> auto edges(const network<V, D>& g) {
    using iterator = network<V, D>::edge_iterator;
    return std::pair(iterator(g.topology(), 0), iterator(g.topology(), g.topology().arc_count()));
}

template <descriptor V, direction D> V source(const network_edge<D>& e, const network<V, D>& g) {
    return g.vertex(e.from);
}

template <descriptor V, direction D> V target(const network_edge<D>& e, const network<V, D>& g) {
    return g.vertex(e.to);
}

template <descriptor V, direction D>
auto out_edges(const std::type_identity_t<V>& v, const network<V, D>& g) {
    const vertex_id id = g.id(v);
    return detail::row_of(g.topology(), id, detail::read_edge<D, false>{&g.topology(), id});
}

template <descriptor V, direction D>
std::size_t out_degree(const std::type_identity_t<V>& v, const network<V, D>& g) {
    return g.neighbours(g.id(v)).size();
}

template <descriptor V, std::same_as<boost::undirected_tag> D>
auto in_edges(const std::type_identity_t<V>& v, const network<V, D>& g) {
    const vertex_id id = g.id(v);
    return detail::row_of(g.topology(), id, detail::read_edge<D, true>{&g.topology(), id});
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
    return detail::row_of(g.topology(), g.id(v),
                          detail::read_neighbour<V>{&g.topology(), g.directory().get()});
}

template <descriptor V, direction D>
std::pair<network_edge<D>, bool> edge(const std::type_identity_t<V>& u,
                                      const std::type_identity_t<V>& v, const network<V, D>& g) {
    const vertex_id from = g.id(u);
    const vertex_id to = g.id(v);
    if (!g.topology().linked(from, to)) { return {{}, false}; }
    return {{from, to, g.topology().weight(g.topology().arc_to(from, to))}, true};
}

/// The map for `vertex_index`, `edge_weight`, `vertex_all` or `edge_all`. Every edge of an
/// unweighted network weighs 1.
template <detail::network_property Tag, descriptor V, direction D>
detail::network_map<Tag, V, D> get(Tag /*tag*/, const network<V, D>& g) {
    if constexpr (std::same_as<Tag, boost::vertex_index_t>) {
        return {{}, g.directory()};
    } else {
        return {};
    }
}

template <detail::network_property Tag, descriptor V, direction D>
auto get(Tag tag, const network<V, D>& g,
         const typename detail::network_map<Tag, V, D>::key_type& key) {
    if constexpr (std::same_as<Tag, boost::vertex_index_t>) {
        return index_of(g.id(key)); // the map would cost a copy of a shared pointer
    } else {
        return get(tag, g)[key];
    }
}

} // namespace netlore

// Much Boost.Graph code spells these with `boost::`.
namespace boost {
using netlore::adjacent_vertices, netlore::degree, netlore::edge, netlore::edges, netlore::get,
    netlore::in_degree, netlore::in_edges, netlore::num_edges, netlore::num_vertices,
    netlore::out_degree, netlore::out_edges, netlore::source, netlore::target, netlore::vertex,
    netlore::vertices;
} // namespace boost
