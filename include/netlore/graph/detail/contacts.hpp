#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/timed_link.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/numbering.hpp>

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

/// A contact for each edge of `g`, parallel edges included. `weight` is an edge map or `no_map`.
template <class Graph, class TimeMap, class WeightMap = no_map>
std::vector<timed_link<vertex_of<Graph>>> history_of(const Graph& g, const TimeMap& time,
                                                     const WeightMap& weight = {}) {
    using vertex = vertex_of<Graph>;
    // Such a graph lists an edge at both ends, and it must count once.
    constexpr bool lists_twice = undirected_graph<Graph> && has_form<Graph, graph_form::incidence>;
    std::vector<timed_link<vertex>> history;
    numbering<vertex, vertex_hash<vertex>> sources;
    detail::for_each_listed_edge(g, [&](const vertex& u, const vertex& v, const auto& e) {
        if constexpr (lists_twice) {
            const auto row = sources.insert(u);
            if (sources.find(v).value_or(row) < row) { return; }
        }
        history.push_back(
            {u, v, detail::edge_number(time, e), detail::edge_weight_in<Graph>(weight, e)});
    });
    return history;
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/contacts.ipp>
#endif
