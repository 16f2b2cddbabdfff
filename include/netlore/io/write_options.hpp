#pragma once

#include <netlore/graph/scored_link.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/support/run_options.hpp>

#include <concepts>
#include <string>
#include <vector>

namespace netlore {

/// An attribute of the vertices.
template <descriptor Vertex, std::movable Value> struct named_values {
    std::string name;
    vertex_map<Vertex, Value> values;
};

/// What the writers put into a file besides the graph, and how they run.
template <descriptor Vertex = std::size_t> struct write_options {
    std::vector<named_values<Vertex, double>> scores = {}; ///< NaN and infinity mean missing
    std::vector<named_values<Vertex, std::string>> texts = {};

    /// Further edges, of weight 1. A pair that is linked already only gets its score, and one that
    /// comes again is written once.
    std::vector<scored_link<Vertex>> predicted = {};

    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

} // namespace netlore
