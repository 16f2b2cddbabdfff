#pragma once

#include <netlore/link/detail/index_selection.hpp>
#include <netlore/link/learned/learned.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace netlore {

/// Chooses a predictor for `g` that takes a few seconds at most. That is `learned` for an
/// unweighted graph of moderate size. Otherwise it tries the indices that the size allows on links
/// held out of `g`: over walks of odd length if it is bipartite, and else ones that use any
/// weights.
template <readable_graph Graph>
index_choice choose_index(const Graph& g, const choice_options& options = {}) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    const bool moderate =
        net.edge_count() >= 500 && net.edge_count() <= 500'000 && net.vertex_count() <= 50'000;
    if (moderate && !net.weighted() && !detail::components(net.topology()).bipartite) {
        return {"learned", learned{options.seed}, "which suits a graph of this size"};
    }
    return detail::index_selection(detail::numbered(net), options).run();
}

/// The predictor that calls `choose_index` on the graph that it is fitted to, and so never sees the
/// links that it is tested on. The model's `choice()` says what it chose.
struct automatic {
    std::uint64_t seed = 1;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return choose_index(net, {seed, run.threads, run.on_progress, run.stop})
            .make_scorer(net, run);
    }
};

/// A list of links that also says which index found them, and why that one.
template <descriptor Vertex> struct chosen_links : std::vector<scored_link<Vertex>> {
    std::string choice;
};

/// The k most likely missing links of `g`, by the index that suits it.
template <readable_graph Graph>
chosen_links<vertex_of<Graph>> top_links(const Graph& g, std::int64_t k,
                                         const choice_options& options = {}) {
    detail::checked_count(k, "k");
    const run_options run = detail::run_options_of(options);
    const auto model = fit(g, automatic{options.seed}, run);
    return {model.top_links(k, run), std::string(model.choice())};
}

} // namespace netlore
