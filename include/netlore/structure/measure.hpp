#pragma once

// This is not in centrality/, because the learned predictor also takes measures, as features.

#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/structure/detail/measure_concepts.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace netlore {

/// A way to score vertices, with one of the first two members:
///
///     double score(const network<V>& net, V v) const;  // called from many threads
///     std::vector<double> scores(const network<V>& net, const run_options&) const;  // in order
///     static constexpr bool follows_direction = true;  // optional: `net` is a directed_network
template <class Measure, class Vertex>
concept centrality_measure =
    detail::scores_one_vertex<Measure, Vertex> || detail::scores_all_vertices<Measure, Vertex>;

/// Every vertex's score by `measure`. Throws `invalid_vertex` if a score is not finite.
template <graph_argument Graph, centrality_measure<vertex_of<Graph>> Measure>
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
