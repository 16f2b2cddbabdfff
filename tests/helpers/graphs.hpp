#pragma once

#include "helpers/catch.hpp"

#include <netlore/generate.hpp>
#include <netlore/graph.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <utility>
#include <vector>

using pair_list = std::vector<std::pair<std::size_t, std::size_t>>;

/// A network over 0 to the largest end, or to `vertices` - 1 if that is more.
inline nl::network<> network_of(const pair_list& edges, std::size_t vertices = 0,
                                const std::vector<double>& weights = {}) {
    nl::detail::edge_batch batch;
    batch.weighted = !weights.empty();
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto [u, v] = edges[i];
        batch.add(nl::id_at(u), nl::id_at(v), batch.weighted ? weights[i] : 1);
        vertices = std::max({vertices, u + 1, v + 1});
    }
    return nl::detail::numbered_network(vertices, batch);
}

template <class Direction> pair_list edges_in(const nl::network<std::size_t, Direction>& net) {
    pair_list all;
    for (auto [e, last] = edges(net); e != last; ++e) {
        all.emplace_back(source(*e, net), target(*e, net));
    }
    return all;
}

inline bool linked(const nl::network<>& net, std::size_t u, std::size_t v) {
    return edge(u, v, net).second;
}

inline Eigen::MatrixXd dense_adjacency(const nl::network<>& net) {
    const auto at = [](std::size_t v) { return static_cast<Eigen::Index>(v); };
    Eigen::MatrixXd a = Eigen::MatrixXd::Zero(at(net.vertex_count()), at(net.vertex_count()));
    for (const auto& [u, v] : edges_in(net)) { a(at(u), at(v)) = a(at(v), at(u)) = 1; }
    return a;
}

inline pair_list all_pairs(std::size_t vertices) {
    pair_list pairs;
    for (std::size_t u = 0; u < vertices; ++u) {
        for (std::size_t v = u + 1; v < vertices; ++v) { pairs.emplace_back(u, v); }
    }
    return pairs;
}

inline nl::network<> star(std::size_t leaves) {
    pair_list edges;
    for (std::size_t leaf = 1; leaf <= leaves; ++leaf) { edges.emplace_back(0, leaf); }
    return network_of(edges);
}

inline nl::network<> path(std::size_t vertices) {
    pair_list edges;
    for (std::size_t v = 1; v < vertices; ++v) { edges.emplace_back(v - 1, v); }
    return network_of(edges, vertices);
}

/// Small weights, 0 among them, so that weighted scores tie too.
inline nl::network<> with_random_weights(const nl::network<>& net, std::uint64_t seed) {
    nl::random_stream random(seed);
    std::vector<double> weights(net.edge_count());
    std::ranges::generate(weights, [&] { return 0.5 * static_cast<double>(random.below(5)); });
    return network_of(edges_in(net), net.vertex_count(), weights);
}

/// Sparse and disconnected, clustered, heavy-tailed or dense, by turns.
inline nl::network<> varied_graph(std::uint64_t seed) {
    switch (seed % 4) {
    case 0:
        return nl::erdos_renyi(40, 0.05, {.seed = seed});
    case 1:
        return nl::watts_strogatz(36, 6, 0.2, {.seed = seed});
    case 2:
        return nl::barabasi_albert(45, 2, {.seed = seed});
    default:
        return nl::erdos_renyi(24, 0.6, {.seed = seed});
    }
}
