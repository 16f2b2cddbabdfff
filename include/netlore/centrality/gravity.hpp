#pragma once

#include <netlore/centrality/detail/distance_sums.hpp>
#include <netlore/centrality/shell_measures.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace netlore {

namespace detail {

/// Refuses searches to `radius` from every vertex if a few of them show that they would take hours.
inline void check_radius(const topology& graph, std::size_t radius) {
    constexpr std::size_t trials = 16;
    constexpr double an_arc = 5;
    const double batches = static_cast<double>(graph.vertex_count()) / search_width;
    const auto most = static_cast<double>(std::min(radius, search_width) * graph.arc_count());
    if (an_arc * batches * most <= max_work) { return; }
    std::vector<vertex_id> sources(trials);
    for (std::size_t i = 0; i < trials; ++i) {
        sources[i] = id_at(graph.vertex_count() * i / trials);
    }
    double arcs = 0;
    many_source_search<trials>(graph).run(
        sources,
        [&](vertex_id v, std::size_t, const auto& arrived) {
            arcs += static_cast<double>(arrived.count() * graph.degree(v));
        },
        radius - 1);
    check_work(an_arc * batches * std::min(most, arcs / trials * search_width), "gravity",
               "lower the radius, or use ncae");
}

} // namespace detail

/// G(i) = Σ Ks(i) Ks(j) / d(i, j)² over the j within `radius` steps (Ma et al. 2016). Undirected
/// and unweighted; it searches that far from every vertex, 256 at a time.
struct gravity {
    std::int64_t radius = 3;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const network<Vertex>& net,
                                             const run_options& run) const {
        const std::size_t steps = detail::checked_count(radius, "the radius", 1);
        detail::check_radius(net.topology(), steps);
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
