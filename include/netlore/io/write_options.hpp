#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/scored_link.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/support/run_options.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace netlore {

template <descriptor Vertex, std::movable Value> struct named_values {
    std::string name;
    vertex_map<Vertex, Value> values;
};

/// What the writers put into a file besides the graph, and how they run.
template <descriptor Vertex = std::size_t> struct write_options {
    std::vector<named_values<Vertex, double>> scores = {}; ///< one not finite is missing
    std::vector<named_values<Vertex, std::string>> texts = {};

    /// Further edges, of weight 1. A pair that is linked already only gets its score, and one that
    /// comes again is written once.
    std::vector<scored_link<Vertex>> predicted = {};

    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

namespace detail {

/// The shortest text that reads back exactly, in any locale.
inline std::string exact_text(double value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), &text.back(), value).ptr};
}

template <class Vertex> void check_attribute_names(const write_options<Vertex>& options) {
    name_numbering names;
    names.insert(std::string_view("label"));
    const auto check = [&](const std::string& name) {
        if (const std::size_t known = names.size(); name.empty() || names.insert(name) < known) {
            fail("an attribute needs a name of its own, not ", quote(name));
        }
    };
    for (const auto& attribute : options.scores) { check(attribute.name); }
    for (const auto& attribute : options.texts) { check(attribute.name); }
}

struct written_edge {
    id_pair ends;
    double weight = 1;
    bool predicted = false;
    double score = std::numeric_limits<double>::quiet_NaN();
};

/// Visits each edge of the network, and then each predicted link that is none.
template <class Vertex, class Direction, class Visit>
void for_each_written_edge(const network<Vertex, Direction>& net,
                           const write_options<Vertex>& options, Visit visit) {
    constexpr bool directed = network<Vertex, Direction>::is_directed;
    const topology& graph = net.topology();
    numbering<id_pair, pair_key> pairs;
    std::vector<written_edge> links;
    for (const auto& [source, target, score] : options.predicted) {
        const id_pair ends = {net.id(source), net.id(target)};
        if (ends.u == ends.v) { reject_vertex(net, ends.u, "is predicted to link to itself"); }
        if (pairs.insert(directed ? ends : ordered(ends.u, ends.v)) == links.size()) {
            links.push_back({.ends = ends, .predicted = true, .score = score});
        }
    }
    for (const vertex_id u : graph.ids()) {
        if (options.stop.stop_requested()) { throw cancelled(); }
        if (options.on_progress && index_of(u) % 1024 == 0) {
            options.on_progress(
                {"writing", static_cast<std::int64_t>(index_of(u)), std::ssize(net.vertices())});
        }
        const std::size_t first = directed ? graph.first_arc(u) : graph.arc_to(u, u);
        for (std::size_t arc = first; arc < graph.end_arc(u); ++arc) {
            written_edge edge{.ends = {u, graph.targets[arc]}, .weight = graph.weight(arc)};
            if (const auto link = pairs.find(edge.ends)) { edge.score = links[*link].score; }
            visit(edge);
        }
    }
    for (const written_edge& link : links) {
        if (!graph.linked(link.ends.u, link.ends.v)) { visit(link); }
    }
}

} // namespace detail

} // namespace netlore
