#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/graph/boost_interface.hpp>
#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/derived_networks.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/graph/detail/take_snapshot.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/snapshot.hpp>

#include <concepts>
#include <limits>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace netlore {

/// An immutable snapshot of a graph, without loops and parallel edges, that answers in the graph's
/// own descriptors. Copies share it, it outlives the graph, and any thread may read it. Passing one
/// where a graph is expected skips the O(n + m) copy.
///
/// `network(g)` keeps the direction of `g`. Naming the type, as in `network<Vertex>(g)`, reads a
/// directed graph as undirected. The weights of parallel edges add up, as do those of opposite arcs
/// that become one edge.
template <descriptor Vertex, direction Direction> class network : public bare_network<Direction> {
public:
    network()
        : bare_network<Direction>(std::make_shared<const detail::topology>()),
          directory_(std::make_shared<const detail::directory<Vertex>>(std::vector<Vertex>{})) {}

    template <detail::foreign_to<network> Graph>
    explicit network(const Graph& g) : network(g, run_options{}) {
        check_not_edges_as_arcs<Graph>();
    }

    template <detail::foreign_to<network> Graph>
    explicit network(const Graph& g, const run_options& run)
        : network(detail::take_snapshot<Vertex, Direction>(g, detail::no_map{}, detail::no_map{},
                                                           run)) {}

    /// The map's weights replace any that the edges carry themselves.
    template <graph_argument Graph, edge_number_map<Graph> WeightMap>
    network(const Graph& g, const WeightMap& weight, const run_options& run = {})
        : network(detail::take_snapshot<Vertex, Direction>(g, weight, detail::no_map{}, run)) {
        check_not_edges_as_arcs<Graph>();
    }

    template <graph_argument Graph, vertex_index_map<Graph> IndexMap>
    network(const Graph& g, const indexed_by<IndexMap>& index, const run_options& run = {})
        : network(detail::take_snapshot<Vertex, Direction>(g, detail::no_map{}, index.map, run)) {}

    template <graph_argument Graph, edge_number_map<Graph> WeightMap,
              vertex_index_map<Graph> IndexMap>
    network(const Graph& g, const WeightMap& weight, const indexed_by<IndexMap>& index,
            const run_options& run = {})
        : network(detail::take_snapshot<Vertex, Direction>(g, weight, index.map, run)) {}

    /// Shares the other network's vertices and weights, and its arcs too if they can stay.
    template <direction Other>
    explicit network(const network<Vertex, Other>& other, const run_options& run = {})
        : network(detail::in_direction<Direction, Other, Vertex>(
              {other.shared_topology(), other.directory()}, run)) {}

    [[nodiscard]] bool contains(const Vertex& v) const { return directory_->find(v).has_value(); }

    /// The descriptors in vertex order, which is that of the graph's `vertices(g)` if it has that.
    [[nodiscard]] std::span<const Vertex> vertices() const { return directory_->vertices(); }

    /// Throws `unknown_vertex` if `v` was not in the graph.
    [[nodiscard]] vertex_id id(const Vertex& v) const { return directory_->id(v); }
    [[nodiscard]] const Vertex& vertex(vertex_id id) const { return directory_->vertex(id); }

    // The members that make it a Boost graph; its functions are in boost_interface.hpp.

    using vertex_descriptor = Vertex;
    using edge_descriptor = network_edge<Direction>;
    using directed_category = Direction;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = detail::network_traversal<Direction>;
    using vertex_iterator = std::vector<Vertex>::const_iterator;
    using edge_iterator = detail::all_edges_iterator<Direction>;
    using out_edge_iterator = detail::row_iterator<detail::read_edge<Direction, false>>;
    using in_edge_iterator = detail::row_iterator<detail::read_edge<Direction, true>>;
    using adjacency_iterator = detail::row_iterator<detail::read_neighbour<Vertex>>;
    using vertices_size_type = std::size_t;
    using edges_size_type = std::size_t;
    using degree_size_type = std::size_t;
    using graph_bundled = boost::no_property;
    using vertex_bundled = boost::no_property;
    using edge_bundled = boost::no_property;
    using edge_property_type = boost::property<boost::edge_weight_t, double>;

    static Vertex null_vertex() {
        if constexpr (std::integral<Vertex>) {
            return std::numeric_limits<Vertex>::max();
        } else {
            return Vertex{};
        }
    }

    // The remaining members are for the library's own kernels, readers and splits.

    using shared_names = std::shared_ptr<const detail::directory<Vertex>>;

    network(detail::shared_topology arcs, shared_names names, const run_options& run)
        : bare_network<Direction>(std::move(arcs), run), directory_(std::move(names)) {}

    [[nodiscard]] network with_topology(detail::topology arcs) const {
        return {std::make_shared<const detail::topology>(std::move(arcs)), directory_, {}};
    }

    [[nodiscard]] const shared_names& directory() const { return directory_; }

private:
    /// A directed network would read each edge of a list both ways, which is seldom what is meant.
    template <class Graph> static constexpr void check_not_edges_as_arcs() {
        static_assert(
            !(network::is_directed && detail::has_form<Graph, detail::graph_form::edge_list>),
            "netlore: a range of edges is undirected, so write directed(edges) to read "
            "them as arcs");
    }

    explicit network(detail::snapshot<Vertex>&& parts)
        : bare_network<Direction>(std::in_place, std::move(parts.arcs)),
          directory_(std::move(parts.names)) {}

    shared_names directory_;
};

// Each constructor needs its own guide. A more general guide would lose to the implicit one, which
// deduces the default arguments.
template <graph_argument G>
network(const G&, const run_options& = {}) -> network<vertex_of<G>, direction_of<G>>;
template <graph_argument G, edge_number_map<G> W>
network(const G&, const W&, const run_options& = {}) -> network<vertex_of<G>, direction_of<G>>;
template <graph_argument G, vertex_index_map<G> I>
network(const G&, const indexed_by<I>&, const run_options& = {})
    -> network<vertex_of<G>, direction_of<G>>;
template <graph_argument G, edge_number_map<G> W, vertex_index_map<G> I>
network(const G&, const W&, const indexed_by<I>&, const run_options& = {})
    -> network<vertex_of<G>, direction_of<G>>;
template <descriptor V, direction D>
network(const network<V, D>&, const run_options&) -> network<V, D>;

template <descriptor Vertex = std::size_t>
using directed_network = network<Vertex, boost::directed_tag>;

/// Reads a range of edges as arcs, each from its first label to its second. Any other graph keeps
/// the arcs that it has.
template <graph_argument Graph>
directed_network<vertex_of<Graph>> directed(const Graph& g, const run_options& run = {}) {
    if constexpr (detail::has_form<Graph, detail::graph_form::edge_list>) {
        return detail::arcs_from_edges(g, detail::no_map{}, run);
    } else {
        return directed_network<vertex_of<Graph>>(g, run);
    }
}

/// The same with the weights of a map or function.
template <graph_argument Graph, edge_number_map<Graph> WeightMap>
directed_network<vertex_of<Graph>> directed(const Graph& g, const WeightMap& weight,
                                            const run_options& run = {}) {
    if constexpr (detail::has_form<Graph, detail::graph_form::edge_list>) {
        return detail::arcs_from_edges(g, weight, run);
    } else {
        return {g, weight, run};
    }
}

} // namespace netlore
