#pragma once

// For sweeps over awkward graphs and extreme parameters, in which each input states whether it must
// be answered or refused.

#include "helpers/graphs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>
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

/// The awkward graphs that have more than one edge.
inline std::vector<named_graph> larger_graphs() {
    std::vector<named_graph> graphs = awkward_graphs();
    std::erase_if(graphs, [](const named_graph& graph) { return graph.net.edge_count() < 2; });
    return graphs;
}

using number_list = std::vector<double>;

/// What a call must do: `answered`, or `refused("part of the message")`.
struct outcome {
    std::optional<std::string> refusal;
};

inline const outcome answered;
inline outcome refused(std::string message_part) { return {std::move(message_part)}; }
inline outcome answered_if(bool is_valid, std::string refusal) {
    return is_valid ? answered : refused(std::move(refusal));
}

/// For the extreme counts, of which only 0 and 1 can lie in a parameter's range.
inline outcome count_outcome(std::int64_t count, const std::string& name, std::int64_t least) {
    if (count < least) { return refused(name + " must be at least " + std::to_string(least)); }
    return answered_if(count <= 1, name + " must be at most");
}

/// Checks that `call` answers with finite numbers, or throws one of netlore's errors, as
/// `expected` says. Returns the numbers for further checks, and nothing after a refusal.
inline std::optional<std::vector<double>>
check_outcome(const std::string& what, const outcome& expected,
              const std::function<std::vector<double>()>& call) {
    INFO(what);
    try {
        std::vector<double> numbers = call();
        if (expected.refusal) { FAIL_CHECK("answered, but must refuse: " << *expected.refusal); }
        CHECK(std::ranges::all_of(numbers, [](double x) { return std::isfinite(x); }));
        return numbers;
    } catch (const nl::error& refusal) {
        const std::string message = refusal.what();
        INFO("refused with: " << message);
        INFO("expected: " << expected.refusal.value_or("an answer"));
        CHECK((expected.refusal && message.contains(*expected.refusal)));
        return std::nullopt;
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
