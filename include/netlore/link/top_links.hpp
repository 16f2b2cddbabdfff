#pragma once

// Fitting and asking in one call; `link_model` says what the lists hold.

#include <netlore/link/model.hpp>

namespace netlore {

/// The k most likely missing links of `g`, read as undirected, among the pairs that `allowed`
/// accepts. For a local index it takes O(n + m + k) memory, and time for each two-hop path that no
/// bound rules out.
template <graph_argument Graph, predictor<vertex_of<Graph>> Predictor,
          pair_predicate<vertex_of<Graph>> Predicate>
auto top_links(const Graph& g, const Predictor& method, std::int64_t k, const Predicate& allowed,
               const run_options& run = {}) {
    return fit(g, method, run).top_links(k, allowed, run);
}

template <graph_argument Graph, predictor<vertex_of<Graph>> Predictor>
auto top_links(const Graph& g, const Predictor& method, std::int64_t k,
               const run_options& run = {}) {
    return top_links(g, method, k, any_pair{}, run);
}

/// The k most likely missing links of every vertex, as a `vertex_map` of lists.
template <graph_argument Graph, predictor<vertex_of<Graph>> Predictor,
          candidate_predicate<vertex_of<Graph>> Predicate>
auto top_per_vertex(const Graph& g, const Predictor& method, std::int64_t k,
                    const Predicate& allowed, const run_options& run = {}) {
    return fit(g, method, run).top_per_vertex(k, allowed, run);
}

template <graph_argument Graph, predictor<vertex_of<Graph>> Predictor>
auto top_per_vertex(const Graph& g, const Predictor& method, std::int64_t k,
                    const run_options& run = {}) {
    return top_per_vertex(g, method, k, any_pair{}, run);
}

} // namespace netlore
