#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/support/detail/fail.hpp>

#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace netlore::detail {

/// A network of these arcs over the vertices 0, 1, 2, ...
template <class Direction = boost::undirected_tag>
network<std::size_t, Direction> numbered(shared_topology arcs) {
    std::vector<std::size_t> numbers(arcs->vertex_count());
    std::ranges::iota(numbers, 0UZ);
    return {
        std::move(arcs), std::make_shared<const directory<std::size_t>>(std::move(numbers)), {}};
}

/// The same arcs over the vertices 0, 1, 2, ..., for work that needs no descriptors.
template <class Direction>
network<std::size_t, Direction> numbered(const bare_network<Direction>& net) {
    return numbered<Direction>(net.shared_topology());
}

/// The same network with every weight dropped.
template <class Network> Network without_weights(const Network& net) {
    if (!net.weighted()) { return net; }
    topology arcs = net.topology();
    arcs.weighted = false;
    arcs.arc_weights = buffer<double>();
    return net.with_topology(std::move(arcs));
}

/// A network over the vertices 0, 1, 2, ..., as the readers and generators return it.
template <class Direction = boost::undirected_tag>
network<std::size_t, Direction> numbered_network(std::size_t vertex_count, const edge_batch& edges,
                                                 const run_options& run = {}) {
    constexpr bool directed = network<std::size_t, Direction>::is_directed;
    return numbered<Direction>(
        std::make_shared<const topology>(build_topology(vertex_count, edges, directed, run)));
}

/// Throws `invalid_vertex`, with a message that starts with the name of `v`.
template <class Vertex, class Direction, class... Parts>
[[noreturn]] void reject_vertex(const network<Vertex, Direction>& net, vertex_id v,
                                const Parts&... fault) {
    throw invalid_vertex(v, describe(net.vertex(v)), sentence(' ', fault...));
}

template <class Vertex, class Direction> void as_network(const network<Vertex, Direction>& net);

/// A network, or a class derived from one.
template <class Graph>
concept is_network = requires(const Graph& g) { detail::as_network(g); };

/// A graph that `Network` must copy, because it cannot share its parts.
template <class Graph, class Network>
concept foreign_to = graph_argument<Graph> && !is_network<Graph> &&
                     !std::is_convertible_v<const Graph&, const Network&>;

// The library passes these to constructors and overloads of its own.
template <class Direction> inline constexpr bool has_own_overload<bare_network<Direction>> = true;
template <> inline constexpr bool has_own_overload<shared_topology> = true;
template <> inline constexpr bool has_own_overload<std::shared_ptr<topology>> = true;

} // namespace netlore::detail
