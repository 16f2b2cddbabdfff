#pragma once

#include <netlore/graph/history.hpp>
#include <netlore/link/evaluation/detail/time_split.hpp>
#include <netlore/link/evaluation/split.hpp>

#include <utility>
#include <vector>

namespace netlore {

/// Trains on the links up to the time by which all but `options.test_share` of the distinct pairs
/// have appeared, and probes the pairs first linked later. Only the vertices with a link by then
/// take part. `net` gives the vertices and says whether the weights in `history` count; those of
/// later contacts never reach the training network, which is `dated`.
template <descriptor Vertex, direction Direction>
link_split<Vertex> temporal_split(const network<Vertex, Direction>& net,
                                  const std::vector<timed_link<Vertex>>& history,
                                  const evaluate_options& options = {}) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it converts a directed one
    const network<Vertex> undirected(net);
    auto [ids, training, parts] = detail::split_by_time(
        undirected.topology(), detail::contacts_in<Vertex>(undirected, history), options);
    std::vector<Vertex> kept;
    kept.reserve(ids.size());
    for (const vertex_id v : ids) { kept.push_back(net.vertex(v)); }
    const run_options run = detail::run_options_of(options);
    return {network<Vertex>(std::move(training), net.directory()->over(std::move(kept)), run),
            std::move(parts), run};
}

/// The same for a graph whose edges, parallel ones too, carry a time.
template <graph_argument Graph, edge_number_map<Graph> TimeMap>
link_split<vertex_of<Graph>> temporal_split(const Graph& g, const TimeMap& time,
                                            const evaluate_options& options = {}) {
    const auto net = detail::network_ignoring_fields(g);
    return temporal_split(net, detail::history_of(g, net, time), options);
}

/// The same for a graph whose edges also carry a weight.
template <graph_argument Graph, edge_number_map<Graph> TimeMap, edge_number_map<Graph> WeightMap>
link_split<vertex_of<Graph>> temporal_split(const Graph& g, const TimeMap& time,
                                            const WeightMap& weight,
                                            const evaluate_options& options = {}) {
    const network net(g, weight);
    return temporal_split(net, detail::history_of(g, net, time, weight), options);
}

} // namespace netlore
