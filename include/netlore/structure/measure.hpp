#pragma once

// Here, below centrality/, since the learned predictor takes measures as features.

#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <cmath>
#include <concepts>
#include <type_traits>
#include <vector>

namespace netlore {

namespace detail {

template <class Measure>
concept follows_direction = Measure::follows_direction;

template <class Measure, class Vertex>
using measured_network =
    std::conditional_t<follows_direction<Measure>, directed_network<Vertex>, network<Vertex>>;

template <class Measure, class Vertex>
concept scores_one_vertex = requires(
    const Measure& measure, const measured_network<Measure, Vertex>& net, const Vertex& v) {
    { measure.score(net, v) } -> std::convertible_to<double>;
};

template <class Measure, class Vertex>
concept scores_all_vertices = requires(
    const Measure& measure, const measured_network<Measure, Vertex>& net, const run_options& run) {
    { measure.scores(net, run) } -> std::convertible_to<std::vector<double>>;
};

} // namespace detail

/// A way to score vertices, with one of the first two members:
///
///     double score(const network<V>& net, V v) const;  // called from many threads
///     std::vector<double> scores(const network<V>& net, const run_options&) const;  // in order
///     static constexpr bool follows_direction = true;  // optional: `net` is a directed_network
template <class Measure, class Vertex>
concept centrality_measure =
    detail::scores_one_vertex<Measure, Vertex> || detail::scores_all_vertices<Measure, Vertex>;

/// Every vertex's score by `measure`.
template <readable_graph Graph, centrality_measure<vertex_of<Graph>> Measure>
vertex_map<vertex_of<Graph>, double> centrality(const Graph& g, const Measure& measure,
                                                const run_options& run = {}) {
    const detail::measured_network<Measure, vertex_of<Graph>> net(g, run);
    std::vector<double> scores;
    if constexpr (detail::scores_all_vertices<Measure, vertex_of<Graph>>) {
        scores = measure.scores(net, run);
    } else {
        scores.resize(net.vertex_count());
        parallel_for({.count = scores.size(),
                      .grain = net.topology().rows_holding(detail::light_grain / 4),
                      .task = "scoring vertices"},
                     run,
                     [&](std::size_t v) { scores[v] = measure.score(net, net.vertices()[v]); });
    }
    for (std::size_t v = 0; v < std::min(scores.size(), net.vertex_count()); ++v) {
        if (!std::isfinite(scores[v])) {
            detail::reject_vertex(net, id_at(v), "gets the score ", scores[v]);
        }
    }
    return {net, std::move(scores)};
}

} // namespace netlore
