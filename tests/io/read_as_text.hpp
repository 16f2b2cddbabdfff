#pragma once

#include "helpers/graphs.hpp"

#include <netlore/io/read_network.hpp>

#include <set>
#include <sstream>
#include <string>

template <class Direction = boost::undirected_tag>
nl::labelled_network<Direction> network_in(const std::string& text,
                                           const nl::read_options& options = {},
                                           const std::string& name = "in") {
    std::istringstream input(text);
    return nl::read_network<Direction>(input, name, options);
}

/// Describes the network by its labels, in sorted order: "a>b" is an arc, "a-b" an edge or two
/// opposite arcs, "a" an isolated vertex, and "=2" a weight.
inline std::string outline(const std::string& text, const nl::read_options& options = {},
                           const std::string& name = "in") {
    const auto file = network_in<boost::directed_tag>(text, options, name);
    std::set<std::string> parts;
    std::set<std::size_t> joined;
    for (const auto& [u, v] : edges_in(file.graph)) {
        joined.insert({u, v});
        const bool mutual = edge(v, u, file.graph).second;
        if (mutual && file.labels[v] < file.labels[u]) { continue; }
        std::ostringstream part;
        part << file.labels[u] << (mutual ? '-' : '>') << file.labels[v];
        if (options.weighted) { part << '=' << edge(u, v, file.graph).first.weight; }
        parts.insert(part.str());
    }
    for (std::size_t v = 0; v < file.labels.size(); ++v) {
        if (!joined.contains(v)) { parts.insert(file.labels[v]); }
    }
    std::string all;
    for (const auto& part : parts) { all += (all.empty() ? "" : " ") + part; }
    return all;
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) { all += text; }
    return all;
}
