#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/structure/detail/epidemic_threshold.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace netlore {

/// The walks of up to `steps` steps from a vertex that never turn straight back, each weighing
/// β^length: the expected outbreak, were the graph a tree. Follows direction, ignores weights, and
/// takes O(steps · m) time and O(n) memory.
struct non_backtracking_walks {
    static constexpr bool follows_direction = true;
    static constexpr std::int64_t max_steps = 50;

    std::optional<double> beta = {}; ///< by default SIR's: just above the epidemic threshold
    std::int64_t steps = 6;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const directed_network<Vertex>& net,
                                             const run_options& run) const {
        const detail::topology& graph = net.topology();
        const double weight = beta ? *beta : detail::just_above_threshold(graph);
        detail::check_probability(weight, "beta");
        detail::count_between(steps, "the number of steps", 1, max_steps);
        const auto backwards = detail::transposed(net.shared_topology(), run);
        const bool symmetric = backwards == net.shared_topology();
        const auto one_way = symmetric ? detail::topology{} : detail::difference(graph, *backwards);

        // The recurrence of Arrigo et al. (2018). It subtracts, so it runs on the whole counts,
        // which are exact for as long as a double holds them.
        std::vector<double> walks(graph.vertex_count(), 1);
        std::vector<double> before(graph.vertex_count());
        std::vector<double> earlier(graph.vertex_count());
        std::vector<double> total = walks;
        double scale = 1;
        for (std::int64_t step = 1; step <= steps; ++step) {
            scale *= weight;
            auto longer = detail::for_every_vertex(graph, run, [&](vertex_id u) {
                const auto returns =
                    static_cast<double>(graph.degree(u) - (symmetric ? 0 : one_way.degree(u)));
                const double count =
                    detail::row_product(graph, u, walks.data()) -
                    ((step == 2 ? returns : returns - 1) * before[index_of(u)]) -
                    (symmetric ? 0 : detail::row_product(one_way, u, earlier.data()));
                total[index_of(u)] += scale * count;
                return count;
            });
            earlier = std::exchange(before, std::exchange(walks, std::move(longer)));
        }
        return total;
    }
};

} // namespace netlore
