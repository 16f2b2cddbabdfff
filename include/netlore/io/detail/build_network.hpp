#pragma once

#include <netlore/io/detail/parsed_graph.hpp>
#include <netlore/io/labelled_network.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <memory>
#include <utility>

namespace netlore::detail {

/// Returns whether `rule` takes any edge as an arc. If so, it adds the reverse of every other edge,
/// so that all can be read as arcs.
NETLORE_KERNEL inline bool add_reverse_arcs(parsed_graph& parsed, arc_rule rule) {
    const auto is_arc = [=](edge_direction stated) {
        return rule == arc_rule::all || stated == edge_direction::directed ||
               (rule == arc_rule::unless_undirected && stated == edge_direction::unstated);
    };
    edge_batch& edges = parsed.edges;
    const std::size_t count = edges.ends.size();
    if (parsed.directions.empty()) { return is_arc(parsed.direction); }
    bool any = false;
    for (std::size_t i = 0; i < count && !any; ++i) { any = is_arc(parsed.direction_of(i)); }
    for (std::size_t i = 0; i < count && any; ++i) {
        const auto [u, v] = edges.ends[i];
        if (u == v || is_arc(parsed.direction_of(i))) { continue; }
        edges.add(v, u, edges.weighted ? edges.weights[i] : 1);
    }
    return any;
}

/// Makes the readers' result from what a parser found.
template <direction Direction>
labelled_network<Direction> build_network(parsed_graph parsed, arc_rule rule,
                                          const run_options& run) {
    using graph_type = network<std::size_t, Direction>;
    labelled_network<Direction> file;
    file.header_line = parsed.header_line;
    file.declared = parsed.declared();
    file.first_side = parsed.first_side;
    file.shared_labels = parsed.shared_labels;
    const edge_batch& edges = parsed.edges;
    file.history.reserve(parsed.times.size());
    for (std::size_t i = 0; i < parsed.times.size(); ++i) {
        file.history.push_back({index_of(edges.ends[i].u), index_of(edges.ends[i].v),
                                parsed.times[i], edges.weighted ? edges.weights[i] : 1});
    }
    const bool has_arcs = graph_type::is_directed && add_reverse_arcs(parsed, rule);
    file.graph = numbered<Direction>(std::make_shared<const topology>(
        build_topology(parsed.labels.size(), edges, has_arcs, run)));
    file.labels = std::move(parsed.labels);
    return file;
}

} // namespace netlore::detail
