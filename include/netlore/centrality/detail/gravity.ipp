#include <netlore/centrality/detail/distance_sums.hpp>
#include <netlore/centrality/detail/search_shape.hpp>
#include <netlore/centrality/gravity.hpp>
#include <netlore/centrality/shell_measures.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <algorithm>
#include <span>

namespace netlore {

namespace detail {

/// Throws `too_large` if a few trial searches show that searching to `radius` from every vertex
/// would take hours.
NETLORE_KERNEL void check_radius(const topology& graph, std::size_t radius) {
    constexpr std::size_t trials = 16;
    constexpr double nanoseconds_per_arc = 5;
    const double batches = static_cast<double>(graph.vertex_count()) / search_width;
    const auto max_arcs = static_cast<double>(std::min(radius, search_width) * graph.arc_count());
    if (nanoseconds_per_arc * batches * max_arcs <= max_work) { return; }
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
    check_work(nanoseconds_per_arc * batches * std::min(max_arcs, arcs / trials * search_width),
               "gravity", "lower the radius, or use ncae");
}

} // namespace detail

NETLORE_KERNEL std::vector<double> gravity::scores(const bare_network<>& net,
                                                   const run_options& run) const {
    const std::size_t steps = detail::checked_count(radius, "the radius", 1);
    detail::check_radius(net.topology(), steps);
    std::vector<double> mass = k_shell::scores(net, run);
    const auto mass_of = [&](vertex_id v) { return mass[index_of(v)]; };

    // All sources of a batch have the same mass, so it is enough to count how many arrive.
    auto sources = detail::in_nearby_batches(net.topology(), detail::search_width);
    detail::sort_keeping_order(std::span(sources),
                               [&](vertex_id v) { return static_cast<std::size_t>(mass_of(v)); });
    const auto batches = detail::batches_of(
        sources, [&](vertex_id u, vertex_id v) { return mass_of(u) == mass_of(v); });
    const auto pull = detail::distance_sums<detail::exact_sum>(
        net.topology(), batches, steps, run, [&](auto batch, std::size_t d, std::size_t count) {
            return mass_of(batch[0]) * static_cast<double>(count) / static_cast<double>(d * d);
        });
    for (std::size_t v = 0; v < mass.size(); ++v) { mass[v] *= pull[v].value(); }
    return mass;
}

NETLORE_KERNEL std::vector<double> gravity_plus::scores(const bare_network<>& net,
                                                        const run_options& run) const {
    return detail::neighbour_sums(net.topology(), gravity{.radius = radius}.scores(net, run), run);
}

} // namespace netlore
