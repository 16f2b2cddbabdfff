#include <netlore/centrality/non_backtracking.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/structure/detail/epidemic_threshold.hpp>
#include <netlore/support/detail/checks.hpp>

#include <utility>

namespace netlore {

NETLORE_KERNEL std::vector<double> non_backtracking_walks::scores(const bare_directed_network& net,
                                                                  const run_options& run) const {
    const detail::topology& graph = net.topology();
    const double weight = beta ? *beta : detail::just_above_threshold(graph);
    detail::check_probability(weight, "beta");
    detail::count_between(steps, "the number of steps", 1, max_steps);
    const auto backwards = detail::transposed(net.shared_topology(), run);
    const bool symmetric = backwards == net.shared_topology();
    const auto one_way = symmetric ? detail::topology{} : detail::difference(graph, *backwards);

    // The recurrence of Arrigo et al. (2018). It subtracts, so it runs on the unweighted counts of
    // walks, which are exact integers for as long as a double holds them.
    std::vector<double> walks(graph.vertex_count(), 1);
    std::vector<double> before(graph.vertex_count());
    std::vector<double> earlier(graph.vertex_count());
    std::vector<double> total = walks;
    double scale = 1;
    for (std::int64_t step = 1; step <= steps; ++step) {
        scale *= weight;
        auto longer = detail::for_every_vertex(graph, run, [&](vertex_id u) {
            const auto two_way =
                static_cast<double>(graph.degree(u) - (symmetric ? 0 : one_way.degree(u)));
            const double count = detail::row_product(graph, u, walks.data()) -
                                 ((step == 2 ? two_way : two_way - 1) * before[index_of(u)]) -
                                 (symmetric ? 0 : detail::row_product(one_way, u, earlier.data()));
            total[index_of(u)] += scale * count;
            return count;
        });
        earlier = std::exchange(before, std::exchange(walks, std::move(longer)));
    }
    return total;
}

} // namespace netlore
