#pragma once

// What netlore's spreading jobs and their plain baselines share.

#include "harness.hpp"

#include <netlore/centrality/centrality.hpp>
#include <netlore/centrality/degree_measures.hpp>
#include <netlore/spread.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace bench {

inline constexpr std::size_t seed_count = 50;

/// The number after `key` in a method such as sir:beta=0.03:gamma=0.5.
inline std::optional<double> parameter_of(const request& asked, std::string_view key) {
    const std::size_t start = asked.method.find(key);
    if (start == std::string::npos) { return std::nullopt; }
    return std::stod(asked.method.substr(start + key.size()));
}

inline nl::sir sir_of(const request& asked) {
    return {.beta = parameter_of(asked, ":beta="),
            .gamma = parameter_of(asked, ":gamma=").value_or(nl::sir{}.gamma)};
}

inline nl::any_spread_model<> model_of(const request& asked) {
    if (asked.method == "lt") { return nl::linear_threshold{}; }
    if (asked.method == "ic") { return nl::independent_cascade{}; }
    return sir_of(asked);
}

/// The file's edges, each given a random direction.
inline nl::directed_network<> randomly_directed(const request& asked) {
    const auto net = nl::read_edge_list(asked.file).graph;
    auto arcs = nl::detail::edges_of(net.topology());
    nl::random_stream random(1);
    for (auto& [u, v] : arcs.ends) {
        if (random.below(2) == 1) { std::swap(u, v); }
    }
    return nl::detail::numbered_network<boost::directed_tag>(net.vertex_count(), arcs);
}

inline std::vector<std::size_t> highest_degree_seeds(const nl::network<>& net) {
    return nl::top_vertices(nl::centrality(net, nl::degree_centrality{}), seed_count);
}

/// Estimates the spread of seeds, in the same way for netlore's and for a baseline's.
inline answer spread_of(const request& asked, const std::vector<std::size_t>& seeds) {
    const auto net = nl::read_edge_list(asked.file).graph;
    return {nl::spread(net, model_of(asked), seeds,
                       {.runs = net.vertex_count() < 500'000 ? 20'000 : 400})
                .mean};
}

} // namespace bench
