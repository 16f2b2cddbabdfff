#pragma once

#include <netlore/graph/history.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace netlore {

namespace detail {

/// The time by which all but `share` of the pairs have appeared.
inline double cut_time(std::span<const timed_pair> firsts, double share) {
    check_fraction(share, "the test share");
    if (firsts.empty()) { fail("there is no dated link to split"); }
    // The nudge keeps 0.29 · 100 from rounding down to 28.
    const auto later =
        static_cast<std::size_t>(highest_tie(share * static_cast<double>(firsts.size())));
    return firsts[firsts.size() - std::min(later + 1, firsts.size())].time;
}

template <class Vertex>
link_split<Vertex> split_by_time(const network<Vertex>& net,
                                 std::span<const timed_link<Vertex>> history,
                                 const evaluate_options& options) {
    const std::vector<timed_pair> contacts = contacts_in(net, history);
    const std::vector<timed_pair> firsts = first_contacts(contacts);
    const double cut = cut_time(firsts, options.test_share);

    id_vector<std::uint8_t> present(net.vertex_count());
    for (const timed_pair& c : contacts) {
        if (c.time <= cut) { present[c.ends.u] = present[c.ends.v] = 1; }
    }
    std::vector<Vertex> kept;
    id_vector<vertex_id> new_id(net.vertex_count());
    for (const vertex_id v : net.topology().ids()) {
        new_id[v] = id_at(kept.size());
        if (present[v] != 0) { kept.push_back(net.vertex(v)); }
    }

    edge_batch training;
    training.weighted = net.weighted();
    for (const auto& [ends, time, weight] : contacts) {
        if (time <= cut) { training.add(new_id[ends.u], new_id[ends.v], weight); }
    }
    const run_options run = run_options_of(options);
    auto arcs = std::make_shared<topology>(build_topology(kept.size(), training, false, run));
    held_out parts;
    for (const auto& [ends, time, weight] : firsts) {
        const id_pair renumbered{new_id[ends.u], new_id[ends.v]};
        if (time <= cut) {
            arcs->chronology.push_back(renumbered);
        } else if (present[ends.u] != 0 && present[ends.v] != 0) {
            parts.probe.push_back(renumbered);
        }
    }
    if (parts.probe.empty()) {
        fail("no new link between known vertices comes after the time ", cut,
             "; try a larger test share");
    }
    return {network<Vertex>(std::move(arcs), net.directory()->over(std::move(kept)), run),
            std::move(parts), run};
}

} // namespace detail

/// Trains on the links up to the time by which all but `options.test_share` of the distinct pairs
/// have appeared, and probes the pairs first linked later. Only the vertices with a link by then
/// take part. `net` gives the vertices and says whether the weights in `history` count; those of
/// later contacts never reach the training network, which is `dated`.
template <descriptor Vertex, direction Direction>
link_split<Vertex> temporal_split(const network<Vertex, Direction>& net,
                                  const std::vector<timed_link<Vertex>>& history,
                                  const evaluate_options& options = {}) {
    return detail::split_by_time<Vertex>(network<Vertex>(net), history, options);
}

/// The same for a graph whose edges, parallel ones too, carry a time.
template <readable_graph Graph, edge_number_map<Graph> TimeMap>
link_split<vertex_of<Graph>> temporal_split(const Graph& g, const TimeMap& time,
                                            const evaluate_options& options = {}) {
    return temporal_split(network(g), detail::history_of(g, time, [](const auto&) { return 1.0; }),
                          options);
}

template <readable_graph Graph, edge_number_map<Graph> TimeMap, edge_number_map<Graph> WeightMap>
link_split<vertex_of<Graph>> temporal_split(const Graph& g, const TimeMap& time,
                                            const WeightMap& weight,
                                            const evaluate_options& options = {}) {
    const auto weight_of = [&](const auto& e) {
        return static_cast<double>(detail::read_property(weight, e));
    };
    return temporal_split(network(g, weight), detail::history_of(g, time, weight_of), options);
}

} // namespace netlore
