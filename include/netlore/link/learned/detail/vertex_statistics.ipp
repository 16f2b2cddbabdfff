#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/link/learned/detail/vertex_statistics.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/clustering.hpp>
#include <netlore/structure/detail/peeling.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace netlore::detail {

NETLORE_KERNEL vertex_statistics::vertex_statistics(const topology& graph, const walk_sum& walks,
                                                    const run_options& run)
    : graph_(&graph), components_(graph), facts_(graph.vertex_count()),
      damping_(for_every_vertex(graph, run,
                                [&](vertex_id v) { return walks.damping(graph.degree(v)); })),
      returns_(neighbour_sums(graph, damping_, run)),
      nearest_(walks.longest < 4 ? 0 : graph.vertex_count()) {
    const auto core = peeling(graph).core_numbers();
    const auto triangles = triangles_at(graph, run);
    parallel_with(
        {.count = graph.vertex_count(),
         .grain = graph.rows_holding(4096),
         .task = "describing vertices"},
        run, [&] { return two_hop_sums(nearest_.size()); },
        [&](two_hop_sums& two_hop, slice rows) {
            for (const vertex_id v : id_range{rows.first, rows.last}) {
                facts_[v] = one_hop_facts(v);
                facts_[v].core_number = core[index_of(v)];
                facts_[v].triangles = static_cast<double>(triangles[v]);
                if (!nearest_.empty()) { add_two_hop_facts(v, two_hop); }
            }
        });
}

NETLORE_KERNEL end_facts vertex_statistics::one_hop_facts(vertex_id v) const {
    const auto k = static_cast<double>(graph_->degree(v));
    double degrees = 0;
    double fewest = k == 0 ? 0 : static_cast<double>(max_vertices);
    for (const vertex_id z : graph_->neighbours(v)) {
        degrees += static_cast<double>(graph_->degree(z));
        fewest = std::min(fewest, static_cast<double>(graph_->degree(z)));
    }
    return {.degree = k,
            .component_size = static_cast<double>(components_.sizes[components_.of[v]]),
            .mean_neighbour_degree = fraction(degrees, k),
            .least_neighbour_degree = fewest,
            .returns_in_two = returns_[index_of(v)]};
}

NETLORE_KERNEL void vertex_statistics::add_two_hop_facts(vertex_id v, two_hop_sums& two_hop) {
    constexpr std::size_t hub = 400;
    two_hop.clear();
    double returning = 0;
    for (const vertex_id z : graph_->neighbours(v)) {
        if (graph_->degree(z) > hub) {
            returning += damping(z) * damping(z) * returns_[index_of(z)];
        } else {
            two_hop.add(graph_->neighbours(z), {damping(z), 1});
        }
    }
    // To save square roots, candidates are ranked by the squared similarity times the degree of v.
    nearest_list& list = nearest_[v];
    for (const vertex_id w : two_hop.support()) {
        const double weight = two_hop[w][0];
        const double count = two_hop[w][1];
        returning += weight * weight * damping(w);
        if (w != v) { list.offer({static_cast<float>(count * count * damping(w)), w}); }
    }
    for (std::size_t i = 0; i < list.count; ++i) {
        float& similarity = list.best[i].similarity;
        list.total += similarity = std::sqrt(similarity / static_cast<float>(graph_->degree(v)));
    }
    facts_[v].returns_in_four = returning;
}

} // namespace netlore::detail
