#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/io/detail/label_texts.hpp>
#include <netlore/io/write_options.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/run.hpp>

#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

struct output_edge {
    id_pair ends;
    double weight = 1;
    bool predicted = false;
    double score = std::numeric_limits<double>::quiet_NaN();
};

template <class Value> struct output_attribute {
    std::string_view name;
    std::vector<Value> values = {}; ///< by vertex id
};

/// All that a writer needs, with ids in place of the user's descriptors. It refers to the text in
/// the `write_options` that it was made from.
struct output_network {
    shared_topology graph;
    bool directed = false;
    std::vector<std::string> labels;
    std::vector<output_attribute<double>> scores;
    std::vector<output_attribute<std::string_view>> texts;
    std::vector<output_edge> predicted;
    run_options run;

    /// Refuses an attribute whose name is empty, repeated or "label".
    NETLORE_KERNEL void check_attribute_names() const;

    /// Visits each edge of the network, and then each predicted link that is not one of them.
    NETLORE_KERNEL void for_each_edge(const std::function<void(const output_edge&)>& visit) const;
};

template <class Value, class Vertex, class Attribute>
std::vector<output_attribute<Value>> output_attributes(std::span<const Vertex> vertices,
                                                       const std::vector<Attribute>& attributes) {
    std::vector<output_attribute<Value>> columns;
    for (const auto& [name, values] : attributes) {
        auto& column = columns.emplace_back(name).values;
        column.reserve(vertices.size());
        for (const Vertex& v : vertices) { column.emplace_back(values[v]); }
    }
    return columns;
}

template <class Graph, class Labels>
output_network output_network_of(const Graph& g, const Labels& labels,
                                 const write_options<vertex_of<Graph>>& options) {
    const run_options run = run_options_of(options);
    const network<vertex_of<Graph>, direction_of<Graph>> net(g, run);
    output_network output{
        .graph = net.shared_topology(),
        .directed = states_direction<Graph> ? net.is_directed : net.topology().directed,
        .labels = label_texts(net.vertices(), labels),
        .scores = output_attributes<double>(net.vertices(), options.scores),
        .texts = output_attributes<std::string_view>(net.vertices(), options.texts),
        .predicted = {},
        .run = run};
    for (const auto& [source, target, score] : options.predicted) {
        const id_pair ends = {net.id(source), net.id(target)};
        if (ends.u == ends.v) { reject_vertex(net, ends.u, "is predicted to link to itself"); }
        output.predicted.push_back({.ends = ends, .predicted = true, .score = score});
    }
    return output;
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/output_network.ipp>
#endif
