#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/timed_link.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cmath>
#include <span>
#include <vector>

namespace netlore::detail {

struct timed_pair {
    id_pair ends; ///< the lower id comes first
    double time;
    double weight;
};

/// Sorts by pair, and then by time.
NETLORE_KERNEL void sort_contacts(std::vector<timed_pair>& contacts);

/// The first of each pair's sorted contacts, from the earliest to the latest. Ties are broken by a
/// hash, so that no vertex is favoured.
NETLORE_KERNEL std::vector<timed_pair> first_contacts(std::vector<timed_pair> contacts);

/// `graph` with its edges dated by the sorted `contacts`. Throws if an edge has no contact.
NETLORE_KERNEL topology with_chronology(topology graph, std::vector<timed_pair> contacts);

/// The checked and sorted contacts of `history`, without loops.
template <class Vertex>
std::vector<timed_pair> contacts_in(const network<Vertex>& net,
                                    std::span<const timed_link<Vertex>> history) {
    std::vector<timed_pair> contacts;
    for (const auto& link : history) {
        if (!std::isfinite(link.time)) { fail("a link has the time ", link.time); }
        if (link.source == link.target) { continue; }
        contacts.push_back({ordered(net.id(link.source), net.id(link.target)), link.time,
                            checked_weight(link.weight)});
    }
    sort_contacts(contacts);
    return contacts;
}

/// The snapshot of a graph whose edges carry times. A third field is then no weight, since it is
/// most likely the time.
template <class Graph> auto network_ignoring_fields(const Graph& g) {
    if constexpr (shape_of<Graph>::weighted) {
        return without_weights(network(g, [](const edge_of<Graph>& /*e*/) { return 1.0; }));
    } else {
        return network(g);
    }
}

/// A contact for each edge of `g`, parallel edges included. `net` is its snapshot, and `weight` an
/// edge map or `no_map`.
template <class Graph, class Network, class TimeMap, class WeightMap = no_map>
std::vector<timed_link<vertex_of<Graph>>>
history_of(const Graph& g, const Network& net, const TimeMap& time, const WeightMap& weight = {}) {
    using vertex = vertex_of<Graph>;
    // An edge that is listed at both ends must count once. Where the type does not say that it is
    // undirected, the two may differ in time, so both stay with half the weight.
    constexpr bool lists_twice = undirected_graph<Graph> && has_form<Graph, graph_form::incidence>;
    const bool mirrored =
        direction_stated_by<Graph>() == stated_direction::none && !net.topology().directed;
    std::vector<timed_link<vertex>> history;
    detail::for_each_listed_edge(g, [&](const vertex& u, const vertex& v, const auto& e) {
        if (lists_twice && net.id(v) < net.id(u)) { return; }
        double amount = 1;
        if constexpr (!std::same_as<WeightMap, no_map>) { amount = detail::edge_number(weight, e); }
        history.push_back({u, v, detail::edge_number(time, e), mirrored ? amount / 2 : amount});
    });
    return history;
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/contacts.ipp>
#endif
