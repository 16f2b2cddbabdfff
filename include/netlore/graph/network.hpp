#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/graph/boost_interface.hpp>
#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/derived_networks.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/snapshot.hpp>

#include <concepts>
#include <memory>
#include <span>
#include <type_traits>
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

    template <graph_over<Vertex> Graph>
    explicit network(const Graph& g, const run_options& run = {})
        : network(copy_of(g, detail::no_map{}, detail::no_map{}, run)) {}

    template <graph_over<Vertex> Graph, edge_number_map<Graph> WeightMap>
    network(const Graph& g, const WeightMap& weight, const run_options& run = {})
        : network(copy_of(g, weight, detail::no_map{}, run)) {}

    template <graph_over<Vertex> Graph, vertex_index_map<Graph> IndexMap>
    network(const Graph& g, const indexed_by<IndexMap>& index, const run_options& run = {})
        : network(copy_of(g, detail::no_map{}, index.map, run)) {}

    template <graph_over<Vertex> Graph, edge_number_map<Graph> WeightMap,
              vertex_index_map<Graph> IndexMap>
    network(const Graph& g, const WeightMap& weight, const indexed_by<IndexMap>& index,
            const run_options& run = {})
        : network(copy_of(g, weight, index.map, run)) {}

    /// Shares the other network's vertices and weights, and its arcs too if they can stay.
    template <direction Other>
    explicit network(const network<Vertex, Other>& other, const run_options& run = {})
        : network(other.shared_topology(), other.directory(), run) {}

    [[nodiscard]] bool contains(const Vertex& v) const { return directory_->find(v).has_value(); }

    /// The descriptors, in the order of the graph's `vertices(g)`.
    [[nodiscard]] std::span<const Vertex> vertices() const { return directory_->vertices(); }

    /// Throws `unknown_vertex` if `v` was not in the graph.
    [[nodiscard]] vertex_id id(const Vertex& v) const { return directory_->id(v); }
    [[nodiscard]] const Vertex& vertex(vertex_id id) const { return directory_->vertex(id); }

    // The rest is how the library's own kernels, readers and splits reach the parts.

    using shared_names = std::shared_ptr<const detail::directory<Vertex>>;

    network(detail::shared_topology arcs, shared_names names, const run_options& run)
        : bare_network<Direction>(std::move(arcs), run), directory_(std::move(names)) {}

    [[nodiscard]] network with_topology(detail::topology arcs) const {
        return {std::make_shared<const detail::topology>(std::move(arcs)), directory_, {}};
    }

    [[nodiscard]] const shared_names& directory() const { return directory_; }

private:
    template <class Graph, class WeightMap, class IndexMap>
    static network copy_of(const Graph& g, const WeightMap& weight, const IndexMap& index,
                           const run_options& run) {
        const shared_names names = detail::directory_of(g, index);
        return {std::make_shared<const detail::topology>(
                    detail::topology_of(g, *names, weight, index, run)),
                names, run};
    }

    shared_names directory_;
};

// One guide a constructor: a vaguer one would lose to the constructor, which deduces the defaults.
template <readable_graph G>
network(const G&, const run_options& = {}) -> network<vertex_of<G>, direction_of<G>>;
template <readable_graph G, edge_number_map<G> W>
network(const G&, const W&, const run_options& = {}) -> network<vertex_of<G>, direction_of<G>>;
template <readable_graph G, vertex_index_map<G> I>
network(const G&, const indexed_by<I>&, const run_options& = {})
    -> network<vertex_of<G>, direction_of<G>>;
template <readable_graph G, edge_number_map<G> W, vertex_index_map<G> I>
network(const G&, const W&, const indexed_by<I>&, const run_options& = {})
    -> network<vertex_of<G>, direction_of<G>>;
template <descriptor V, direction D>
network(const network<V, D>&, const run_options&) -> network<V, D>;

template <descriptor Vertex = std::size_t>
using directed_network = network<Vertex, boost::directed_tag>;

} // namespace netlore
