#pragma once

#include <netlore/link/index/detail/walk_scorer.hpp>
#include <netlore/structure/detail/components.hpp>

#include <algorithm>

namespace netlore::detail {

/// How far the learned predictor's walks go on one graph.
struct walk_bounds {
    static constexpr std::size_t kept_apart = 6; ///< longer walks are only summed

    walk_sum walks = {.longest = 3, .normalised_by = walk_sum::normalisation::degree};
    double row_cost = 0; ///< in arcs

    /// As long as a row can afford, and past six steps only in a graph of long distances. If not
    /// even three steps are affordable, they also keep out of hubs.
    explicit walk_bounds(const topology& graph) {
        constexpr double budget = 1.2e5;
        const auto cost = [&](const walk_sum& sum) {
            const auto shared =
                static_cast<double>((sum.longest - 2) *
                                    (graph.arc_count() + (4 * graph.vertex_count()))) /
                block_lanes;
            return shared <= budget ? shared : std::min(shared, 8 * mean_walk_work(graph, sum));
        };
        for (std::size_t limit = 4096; (row_cost = cost(walks)) > budget && limit >= 16;
             limit /= 2) {
            walks.hub_limit = limit;
        }
        const std::size_t longest =
            walks.hub_limit != 0
                ? 0
                : std::clamp<std::size_t>(2 * usual_distance(graph), 2 * kept_apart, 40) -
                      kept_apart;
        for (walk_sum longer = walks; ++longer.longest <= longest; walks = longer) {
            const double more = cost(longer);
            if (more > budget) { break; }
            row_cost = more;
        }
    }

private:
    /// Within which the vertex of the highest degree has nine tenths of its component.
    static std::size_t usual_distance(const topology& graph) {
        vertex_id hub{};
        for (const vertex_id v : graph.ids()) {
            hub = graph.degree(v) > graph.degree(hub) ? v : hub;
        }
        breadth_first search(graph);
        const auto reached = search.from(hub);
        return search.distance(reached[reached.size() * 9 / 10]);
    }
};

} // namespace netlore::detail
