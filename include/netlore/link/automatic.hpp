#pragma once

#include <netlore/link/index_choice.hpp>
#include <netlore/link/learned/learned.hpp>
#include <netlore/link/model.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace netlore {

/// Chooses a predictor that takes a few seconds at most. That is `learned` for an unweighted graph
/// of moderate size. Otherwise it tries the indices that the size allows on links held out of the
/// graph. For a bipartite graph these count walks of odd length; for a weighted one, it prefers
/// those that use the weights.
NETLORE_KERNEL index_choice choose_index(const bare_network<>& net,
                                         const choice_options& options = {});

/// The same for any graph, read as undirected.
template <graph_argument Graph>
index_choice choose_index(const Graph& g, const choice_options& options = {}) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    return choose_index(static_cast<const bare_network<>&>(net), options);
}

/// The predictor that calls `choose_index` on the graph that it is fitted to, and so never sees the
/// links that it is tested on. The model's `choice()` says what it chose.
struct automatic {
    std::uint64_t seed = 1;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// A list of links that also says which index found them, and why that one.
template <descriptor Vertex> struct chosen_links : std::vector<scored_link<Vertex>> {
    std::string choice;
};

/// The k most likely missing links of `g`, by the index that suits it.
template <graph_argument Graph>
chosen_links<vertex_of<Graph>> top_links(const Graph& g, std::int64_t k,
                                         const choice_options& options = {}) {
    detail::checked_count(k, "k");
    const run_options run = detail::run_options_of(options);
    const auto model = fit(g, automatic{options.seed}, run);
    return {model.top_links(k, run), std::string(model.choice())};
}

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/automatic.ipp>
#endif
