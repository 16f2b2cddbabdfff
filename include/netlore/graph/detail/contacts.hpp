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

/// A contact for each edge of `g`, parallel edges included.
template <class Graph, class TimeMap, class WeightOf>
std::vector<timed_link<vertex_of<Graph>>> history_of(const Graph& g, const TimeMap& time,
                                                     WeightOf weight_of) {
    std::vector<timed_link<vertex_of<Graph>>> history;
    numbering<vertex_of<Graph>, vertex_hash<vertex_of<Graph>>> done;
    for_each_in(vertices(g), [&](const vertex_of<Graph>& u) {
        for_each_in(out_edges(u, g), [&](const auto& e) {
            // An undirected edge is listed at both ends, and must count once.
            if (undirected_graph<Graph> && done.find(vertex_of<Graph>(target(e, g)))) { return; }
            history.push_back(
                {u, target(e, g), static_cast<double>(read_property(time, e)), weight_of(e)});
        });
        done.insert(u);
    });
    return history;
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/contacts.ipp>
#endif
