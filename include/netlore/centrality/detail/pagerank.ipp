#include <netlore/centrality/pagerank.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/linalg/conjugate_gradient.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <numeric>
#include <utility>

namespace netlore {

namespace detail {

/// Power iteration, which works with direction and weights.
NETLORE_KERNEL std::vector<double> iterate_pagerank(const topology& graph, const topology& incoming,
                                                    double damping, double tolerance,
                                                    const run_options& run) {
    struct totals {
        exact_sum change;
        exact_sum passed_on; ///< the rank that follows arcs; the rest is spread over all vertices
    };
    const std::size_t n = graph.vertex_count();
    const auto share = for_every_vertex(
        graph, run, [&](vertex_id v) { return fraction(damping, graph.strength(v)); });
    std::vector<double> rank(n);
    large_vector<double> offered(n); // what each vertex sends along an arc of weight 1
    large_vector<double> next(n);
    double passed_on = 0;
    double change = 1;
    // The change falls at least as fast as `bound`, which ends the loop if rounding holds it up.
    for (double bound = 2; std::min(change, bound) > tolerance; bound *= damping) {
        const double jump = (1 - passed_on) / static_cast<double>(n);
        totals all;
        for (const totals& part : parallel_for(
                 row_work(incoming), run, [] { return totals{}; },
                 [&](totals& mine, slice rows) {
                     double moved = 0;
                     double linked = 0;
                     for (std::size_t v = rows.first; v < rows.last; ++v) {
                         const double value =
                             jump + row_product(incoming, id_at(v), offered.data(), graph.weighted);
                         moved += std::abs(value - std::exchange(rank[v], value));
                         linked += share[v] > 0 ? value : 0;
                         next[v] = value * share[v];
                     }
                     mine.change += moved;
                     mine.passed_on += damping * linked;
                 })) {
            all.change += part.change;
            all.passed_on += part.passed_on;
        }
        std::swap(offered, next);
        change = all.change.value();
        passed_on = all.passed_on.value();
    }
    return rank;
}

/// Without direction or weights the scores are D y, scaled, where (D − damping · A) y = 1. That
/// matrix is symmetric, and conjugate gradients take far fewer steps than power iteration.
NETLORE_KERNEL std::vector<double> solve_pagerank(const shared_topology& graph, double damping,
                                                  double tolerance, const run_options& run) {
    const graph_matrix matrix(graph, damping, [](double degree) { return std::max(degree, 1.0); });
    large_vector<lanes<double, 1>> y(matrix.size(), lanes<double, 1>(1.0));
    // A step of power iteration moves D y by at most twice the residual.
    double mass = 0;
    for (const vertex_id v : graph->ids()) { mass += graph->degree(v) > 0 ? 1 / (1 - damping) : 1; }
    conjugate_gradient<double, 1>(matrix).solve_in_sum(y, tolerance * mass / 2, run);
    std::vector<double> rank(y.size());
    for (const vertex_id v : graph->ids()) {
        rank[index_of(v)] = matrix.diagonal[v] * y[index_of(v)][0];
    }
    const double total = std::accumulate(rank.begin(), rank.end(), 0.0);
    for (double& share : rank) { share /= total; }
    return rank;
}

} // namespace detail

NETLORE_KERNEL std::vector<double> pagerank::scores(const bare_directed_network& net,
                                                    const run_options& run) const {
    if (!(damping >= 0 && damping <= max_damping)) {
        detail::fail("damping must lie between 0 and ", max_damping, ", not ", damping);
    }
    if (!(tolerance >= 1e-300 && tolerance < 1)) {
        detail::fail("the tolerance must lie strictly between 0 and 1, not ", tolerance);
    }
    const auto& graph = net.shared_topology();
    detail::check_moderate_weights(*graph);
    const auto incoming = detail::transposed(graph, run);
    return incoming == graph && !graph->weighted
               ? detail::solve_pagerank(graph, damping, tolerance, run)
               : detail::iterate_pagerank(*graph, *incoming, damping, tolerance, run);
}

} // namespace netlore
