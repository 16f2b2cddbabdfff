#pragma once

#include <netlore/centrality/distance_sums.hpp>
#include <netlore/centrality/shell_measures.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/numeric/exact_sum.hpp>

#include <netlore/support/group_by.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace netlore {

/// G(i) = Σ Ks(i) Ks(j) / d(i, j)² over the j within `radius` steps (Ma et al. 2016). Undirected
/// and unweighted; it searches that far from every vertex, 256 at a time.
struct gravity {
    std::int64_t radius = 3;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const network<Vertex>& net,
                                             const run_options& run) const {
        const std::size_t steps = detail::checked_count(radius, "the radius", 1);
        std::vector<double> mass = k_shell::scores(net, run);
        const auto mass_of = [&](vertex_id v) { return mass[index_of(v)]; };

        // The sources of a batch have one mass, so it is enough to count those that arrive.
        auto sources = detail::in_nearby_batches(net.topology(), detail::search_width);
        detail::sort_keeping_order(
            std::span(sources), [&](vertex_id v) { return static_cast<std::size_t>(mass_of(v)); });
        const auto batches = detail::batches_of(
            sources, [&](vertex_id u, vertex_id v) { return mass_of(u) == mass_of(v); });
        const auto pull = detail::distance_sums<detail::exact_sum>(
            net.topology(), batches, steps, run, [&](auto batch, std::size_t d, std::size_t count) {
                return mass_of(batch[0]) * static_cast<double>(count) / static_cast<double>(d * d);
            });
        for (std::size_t v = 0; v < mass.size(); ++v) { mass[v] *= pull[v].value(); }
        return mass;
    }
};

/// The sum of `gravity` over the neighbours.
struct gravity_plus {
    std::int64_t radius = 3;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const network<Vertex>& net,
                                             const run_options& run) const {
        return detail::neighbour_sums(net.topology(), gravity{.radius = radius}.scores(net, run),
                                      run);
    }
};

} // namespace netlore
