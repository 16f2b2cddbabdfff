#include <netlore/link/index/detail/walk_scorer.hpp>
#include <netlore/link/learned/detail/walk_bounds.hpp>
#include <netlore/structure/detail/breadth_first.hpp>

#include <algorithm>

namespace netlore::detail {

/// The distance within which the vertex of the highest degree reaches 90% of its component.
NETLORE_KERNEL std::size_t effective_radius(const topology& graph) {
    vertex_id hub{};
    for (const vertex_id v : graph.ids()) { hub = graph.degree(v) > graph.degree(hub) ? v : hub; }
    breadth_first search(graph);
    const auto reached = search.from(hub);
    return search.distance(reached[reached.size() * 9 / 10]);
}

NETLORE_KERNEL walk_bounds::walk_bounds(const topology& graph) {
    constexpr double budget = 1.2e5;
    const auto cost = [&](const walk_sum& sum) {
        const auto shared = static_cast<double>((sum.longest - 2) *
                                                (graph.arc_count() + (4 * graph.vertex_count()))) /
                            block_lanes;
        return shared <= budget ? shared : std::min(shared, 8 * mean_walk_work(graph, sum));
    };
    for (std::size_t limit = 4096; (row_cost = cost(walks)) > budget && limit >= 16; limit /= 2) {
        walks.hub_limit = limit;
    }
    const std::size_t longest =
        walks.hub_limit != 0
            ? 0
            : std::clamp<std::size_t>(2 * effective_radius(graph), 2 * longest_separate, 40) -
                  longest_separate;
    for (walk_sum longer = walks; ++longer.longest <= longest; walks = longer) {
        const double more = cost(longer);
        if (more > budget) { break; }
        row_cost = more;
    }
}

} // namespace netlore::detail
