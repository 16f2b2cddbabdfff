#pragma once

// Questions about one neighbourhood, answered from the graph as it is now, without a snapshot.
// A range, or a type that is not a Boost graph, is copied first, in O(n + m).

#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/id_pairs.hpp>
#include <netlore/link/index/detail/in_place_query.hpp>
#include <netlore/support/detail/checks.hpp>

#include <vector>

namespace netlore {

/// The score of one pair, read from an undirected or bidirectional graph in place and without
/// regard to direction. It reads the edges of u and v and, if the index needs their degrees, those
/// of the common neighbours.
template <graph_argument Graph, predictor<vertex_of<Graph>> Index>
double similarity(const Graph& g, const vertex_of<Graph>& u, const vertex_of<Graph>& v,
                  const Index& index) {
    if constexpr (detail::needs_snapshot<Graph>) {
        return similarity(network<vertex_of<Graph>>(g), u, v, index);
    } else if constexpr (detail::check_in_place<Graph, Index>()) {
        detail::check_distinct(u, v);
        return detail::in_place_query<Graph, Index>(g, index, u).score(v);
    } else {
        return 0;
    }
}

/// What `fit(g, index).top_for(u, k, allowed)` gives, read in place. It reads the edges within two
/// steps of u, or three if the index has a `finish`; preferential attachment reads the whole graph.
template <graph_argument Graph, predictor<vertex_of<Graph>> Index,
          candidate_predicate<vertex_of<Graph>> Predicate = any_pair>
std::vector<scored_link<vertex_of<Graph>>> top_for(const Graph& g, const vertex_of<Graph>& u,
                                                   const Index& index, std::int64_t k,
                                                   const Predicate& allowed = {}) {
    if constexpr (detail::needs_snapshot<Graph>) {
        return top_for(network<vertex_of<Graph>>(g), u, index, k, allowed);
    } else if constexpr (detail::check_in_place<Graph, Index>()) {
        return detail::in_place_query<Graph, Index>(g, index, u)
            .top(detail::checked_count(k, "k"), allowed);
    } else {
        return {};
    }
}

} // namespace netlore
