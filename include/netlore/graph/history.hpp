#pragma once

#include <netlore/graph/detail/contacts.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/graph/timed_link.hpp>

#include <vector>

namespace netlore {

/// `net` with the order in which its links first appear in `history`, which must have them all.
/// `learned` then forecasts the next links, instead of looking for missing ones.
template <descriptor Vertex, direction Direction>
network<Vertex> dated(const network<Vertex, Direction>& net,
                      const std::vector<timed_link<Vertex>>& history) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it converts a directed one
    const network<Vertex> undirected(net);
    return undirected.with_topology(detail::with_chronology(
        undirected.topology(), detail::contacts_in<Vertex>(undirected, history)));
}

/// The same for a graph whose edges carry a time.
template <graph_argument Graph, edge_number_map<Graph> TimeMap>
network<vertex_of<Graph>> dated(const Graph& g, const TimeMap& time) {
    const auto net = detail::network_ignoring_fields(g);
    return dated(net, detail::history_of(g, net, time));
}

} // namespace netlore
