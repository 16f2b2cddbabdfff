#include <netlore/centrality/degree_measures.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/fraction.hpp>

#include <algorithm>
#include <cmath>

namespace netlore {

NETLORE_KERNEL std::vector<double> degree_centrality::scores(const bare_directed_network& net,
                                                             const run_options& run) const {
    const auto graph =
        incoming ? detail::transposed(net.shared_topology(), run) : net.shared_topology();
    const double scale = normalised ? static_cast<double>(net.vertex_count()) - 1 : 1;
    return detail::for_every_vertex(
        *graph, run, [&](vertex_id v) { return detail::fraction(graph->strength(v), scale); });
}

NETLORE_KERNEL std::vector<double> h_index::scores(const bare_network<>& net,
                                                   const run_options& run) {
    const detail::topology& graph = net.topology();
    std::vector<double> scores(graph.vertex_count());
    detail::parallel_with(
        detail::row_work(graph), run, [] { return std::vector<std::size_t>(); },
        [&](std::vector<std::size_t>& with_degree, slice rows) {
            for (const vertex_id u : detail::id_range{rows.first, rows.last}) {
                // A counting sort of the neighbours by degree, capped at the degree of u.
                std::size_t h = graph.degree(u);
                with_degree.assign(h + 1, 0);
                for (const vertex_id v : graph.neighbours(u)) {
                    ++with_degree[std::min(h, graph.degree(v))];
                }
                for (std::size_t at_least_h = with_degree[h]; at_least_h < h;) {
                    at_least_h += with_degree[--h];
                }
                scores[index_of(u)] = static_cast<double>(h);
            }
        });
    return scores;
}

NETLORE_KERNEL std::vector<double> neighbour_entropy::scores(const bare_network<>& net,
                                                             const run_options& run) {
    const detail::topology& graph = net.topology();
    const auto terms = detail::for_every_vertex(graph, run, [&](vertex_id v) {
        if (graph.degree(v) == 0) { return 0.0; }
        const double share =
            static_cast<double>(graph.degree(v)) / static_cast<double>(graph.arc_count());
        return -share * std::log(share);
    });
    return detail::neighbour_sums(graph, terms, run);
}

} // namespace netlore
