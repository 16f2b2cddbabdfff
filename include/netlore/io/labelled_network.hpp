#pragma once

#include <netlore/graph/history.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/io/detail/listing.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/read_options.hpp>

#include <cstdint>
#include <vector>

namespace netlore {

/// A network from a file. Its vertices are 0, 1, 2, ..., and `labels` has their names.
template <direction Direction = boost::undirected_tag> struct labelled_network {
    network<std::size_t, Direction> graph;
    label_table labels;
    std::vector<timed_link<std::size_t>> history = {}; ///< every row, if read with `timed`
    std::int64_t header_line = 0;                      ///< 0 if the file has no header
    file_format format = file_format::edge_list;
    edge_direction declared = edge_direction::unstated; ///< directed if any edge is
    std::size_t first_side = 0;    ///< of a two-sided file, the vertices before this; else 0
    std::size_t shared_labels = 0; ///< vertices that got `label (id)`, as their label is not unique
};

namespace detail {

/// Adds the opposite of each edge that is no arc, unless none is one. Returns whether any is.
template <std::same_as<listing> Listing> bool complete_arcs(Listing& listed, arc_rule rule) {
    const auto is_arc = [=](edge_direction stated) {
        return rule == arc_rule::all || stated == edge_direction::directed ||
               (rule == arc_rule::unless_undirected && stated == edge_direction::unstated);
    };
    edge_batch& edges = listed.edges;
    const std::size_t count = edges.ends.size();
    if (listed.directions.empty()) { return is_arc(listed.direction); }
    bool any = false;
    for (std::size_t i = 0; i < count && !any; ++i) { any = is_arc(listed.direction_of(i)); }
    for (std::size_t i = 0; i < count && any; ++i) {
        const auto [u, v] = edges.ends[i];
        if (u == v || is_arc(listed.direction_of(i))) { continue; }
        edges.add(v, u, edges.weighted ? edges.weights[i] : 1);
    }
    return any;
}

template <direction Direction>
labelled_network<Direction> network_listed(listing listed, arc_rule rule, const run_options& run) {
    using graph_type = network<std::size_t, Direction>;
    labelled_network<Direction> file;
    file.header_line = listed.header_line;
    file.declared = listed.declared();
    file.first_side = listed.first_side;
    file.shared_labels = listed.shared_labels;
    const edge_batch& edges = listed.edges;
    file.history.reserve(listed.times.size());
    for (std::size_t i = 0; i < listed.times.size(); ++i) {
        file.history.push_back({index_of(edges.ends[i].u), index_of(edges.ends[i].v),
                                listed.times[i], edges.weighted ? edges.weights[i] : 1});
    }
    const bool has_arcs = graph_type::is_directed && complete_arcs(listed, rule);
    file.graph = numbered<Direction>(std::make_shared<const topology>(
        build_topology(listed.labels.size(), edges, has_arcs, run)));
    file.labels = std::move(listed.labels);
    return file;
}

} // namespace detail

} // namespace netlore
