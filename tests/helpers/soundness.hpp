#pragma once

// For sweeps in which every answer must be finite, or else refused with one of netlore's errors.

#include "helpers/graphs.hpp"

#include <cmath>
#include <functional>
#include <limits>
#include <string>
#include <vector>

inline constexpr std::array extreme_numbers = {std::numeric_limits<double>::quiet_NaN(),
                                               std::numeric_limits<double>::infinity(),
                                               -std::numeric_limits<double>::infinity(),
                                               -1.0,
                                               0.0,
                                               1e-320,
                                               1e-17,
                                               1.0,
                                               1e308};

inline constexpr std::array<std::int64_t, 5> extreme_counts = {
    std::numeric_limits<std::int64_t>::min(), -1, 0, 1, std::numeric_limits<std::int64_t>::max()};

struct named_graph {
    std::string name;
    nl::network<> net;
};

inline std::vector<named_graph> awkward_graphs() {
    return {{"empty", nl::network<>()},
            {"one vertex", network_of({}, 1)},
            {"edgeless", network_of({}, 5)},
            {"one edge", path(2)},
            {"complete", network_of(all_pairs(7))},
            {"star", star(9)},
            {"path", path(12)},
            {"disconnected", network_of({{0, 1}, {1, 2}, {0, 2}, {3, 4}, {4, 5}}, 8)},
            {"weighted", network_of({{0, 1}, {1, 2}, {0, 2}, {2, 3}}, 5, {0.5, 1e-9, 1, 0.25})}};
}

/// Whether `numbers()` answered. A refusal must be netlore's own.
inline bool is_answered(const std::string& what,
                        const std::function<std::vector<double>()>& numbers) {
    INFO(what);
    try {
        const std::vector<double> found = numbers();
        CHECK(std::all_of(found.begin(), found.end(), [](double x) { return std::isfinite(x); }));
        return true;
    } catch (const nl::error& refusal) {
        UNSCOPED_INFO(what << ": " << refusal.what());
        return false;
    }
}

/// The same graph, in which vertex v is called (7v + 3) mod n. n must not be a multiple of 7.
inline nl::network<> relabelled(const nl::network<>& net, std::vector<std::size_t>& names) {
    names.clear();
    for (const std::size_t v : net.vertices()) {
        names.push_back(((7 * v) + 3) % net.vertex_count());
    }
    pair_list edges = edges_in(net);
    for (auto& [u, v] : edges) { std::tie(u, v) = std::pair(names[u], names[v]); }
    return network_of(edges, names.size());
}
