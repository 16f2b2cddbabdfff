#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/spread/detail/simulate.hpp>
#include <netlore/spread/monte_carlo.hpp>
#include <netlore/spread/spread_model.hpp>
#include <netlore/support/detail/run.hpp>

#include <concepts>
#include <initializer_list>
#include <ranges>
#include <utility>
#include <vector>

namespace netlore {

template <descriptor Vertex> struct spread_report : spread_estimate {
    std::vector<spread_step> curve;    ///< from step 0, the seeds, until the last run has ended
    vertex_map<Vertex, double> chance; ///< the chance that each vertex is ever reached
};

/// Each vertex's mean spread as the only seed.
template <descriptor Vertex> struct spread_map : vertex_map<Vertex, double> {
    vertex_map<Vertex, double> error; ///< the standard errors
};

template <class Range, class Vertex>
concept vertex_range = std::ranges::input_range<const Range> &&
                       std::convertible_to<std::ranges::range_value_t<Range>, Vertex>;

/// Simulates `model` from `seeds`, which must be distinct.
template <graph_argument Graph, spread_model<vertex_of<Graph>> Model,
          vertex_range<vertex_of<Graph>> Seeds = std::initializer_list<vertex_of<Graph>>>
spread_report<vertex_of<Graph>> spread(const Graph& g, const Model& model, const Seeds& seeds,
                                       const spread_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    const directed_network<vertex_of<Graph>> net(g, run);
    const auto process = detail::process_for(net, model, run);
    auto [size, curve, chances] =
        detail::simulate_spread(*process, detail::seed_ids(net, seeds), options);
    return {size, std::move(curve), {net, std::move(chances)}};
}

/// The spread from every vertex alone. Under the random built-in models one sample serves all
/// sources, so a run takes about O(n + m); each estimate is unbiased, but the errors of neighbours
/// are correlated.
template <graph_argument Graph, spread_model<vertex_of<Graph>> Model>
spread_map<vertex_of<Graph>> spreading_power(const Graph& g, const Model& model,
                                             const spread_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    const directed_network<vertex_of<Graph>> net(g, run);
    const auto process = detail::process_for(net, model, run);
    auto [means, errors] = detail::simulate_power(*process, options);
    return {{net, std::move(means)}, {net, std::move(errors)}};
}

} // namespace netlore
