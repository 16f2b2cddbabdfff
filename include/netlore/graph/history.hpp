#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/support/detail/numbering.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace netlore {

/// One dated contact between two vertices. A pair may have many.
template <descriptor Vertex> struct timed_link {
    Vertex source;
    Vertex target;
    double time = 0;
    double weight = 1;
};

namespace detail {

struct timed_pair {
    id_pair ends; ///< ordered
    double time;
    double weight;
};

/// Without loops, and sorted by pair and then by time.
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
    std::ranges::sort(contacts, {},
                      [](const timed_pair& c) { return std::pair(pair_key{}(c.ends), c.time); });
    return contacts;
}

/// Each pair's first contact, the earliest first. Ties go by a hash, which favours no vertex.
inline std::vector<timed_pair> first_contacts(std::vector<timed_pair> contacts) {
    const auto repeats = std::ranges::unique(contacts, {}, &timed_pair::ends);
    contacts.erase(repeats.begin(), repeats.end());
    std::ranges::sort(contacts, {}, [](const timed_pair& c) {
        return std::pair(c.time, scramble(pair_key{}(c.ends)));
    });
    return contacts;
}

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

} // namespace detail

/// `net` with the order in which its links first appear in `history`, which must have them all.
/// `learned` then forecasts the next links, instead of looking for missing ones.
template <descriptor Vertex, direction Direction>
network<Vertex> dated(const network<Vertex, Direction>& net,
                      const std::vector<timed_link<Vertex>>& history) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it converts a directed one
    const network<Vertex> undirected(net);
    detail::topology arcs = undirected.topology();
    arcs.chronology.clear();
    for (const auto& first :
         detail::first_contacts(detail::contacts_in<Vertex>(undirected, history))) {
        if (arcs.linked(first.ends.u, first.ends.v)) { arcs.chronology.push_back(first.ends); }
    }
    if (arcs.chronology.size() < arcs.edge_count()) {
        detail::fail("the history dates only ", arcs.chronology.size(), " of the ",
                     arcs.edge_count(), " links");
    }
    return undirected.with_topology(std::move(arcs));
}

/// The same for a graph whose edges carry a time.
template <readable_graph Graph, edge_number_map<Graph> TimeMap>
network<vertex_of<Graph>> dated(const Graph& g, const TimeMap& time) {
    return dated(network(g), detail::history_of(g, time, [](const auto&) { return 1.0; }));
}

} // namespace netlore
