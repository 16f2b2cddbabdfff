#pragma once

#include <netlore/influence/seed_problem.hpp>
#include <netlore/spread/spread.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace netlore {

struct iteration_spread : spread_estimate {
    std::int64_t iteration = 0;
};

/// Simulates up to 50 of the best sets of a search, evenly spaced from the first to the last. Uses
/// common random numbers. The result is empty if the method kept no `history`.
template <graph_argument Graph, spread_model<vertex_of<Graph>> Model>
std::vector<iteration_spread> spread_by_iteration(const Graph& g, const Model& model,
                                                  const seed_choice<vertex_of<Graph>>& plan,
                                                  const spread_options& options = {}) {
    const directed_network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    const std::size_t sets = plan.history.size();
    const std::size_t taken = std::min<std::size_t>(sets, 50);
    std::vector<iteration_spread> spreads;
    for (std::size_t i = 0; i < taken; ++i) {
        const auto& best = plan.history[i == 0 ? 0 : i * (sets - 1) / (taken - 1)];
        spreads.push_back({spread(net, model, best.seeds, options), best.iteration});
    }
    return spreads;
}

} // namespace netlore
