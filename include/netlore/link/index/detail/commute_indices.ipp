#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/link/index/commute_indices.hpp>
#include <netlore/link/index/detail/inverse_scorer.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <cmath>
#include <memory>
#include <vector>

namespace netlore {

namespace detail {

/// The Laplacian with one vertex of each component tied to the ground, which makes it invertible.
/// Centring the inverse G within components gives L⁺, and G itself gives the same resistances.
NETLORE_KERNEL graph_matrix grounded_laplacian(const shared_topology& graph) {
    graph_matrix matrix(graph, 1, std::identity{});
    const components parts(*graph);
    // A high degree keeps the entries of G small, and so their differences accurate.
    std::vector<vertex_id> ground(parts.sizes.size());
    for (const vertex_id v : graph->ids()) { ground[parts.of[v]] = v; }
    for (const vertex_id v : graph->ids()) {
        if (graph->degree(v) > graph->degree(ground[parts.of[v]])) { ground[parts.of[v]] = v; }
    }
    for (const vertex_id v : ground) { matrix.diagonal[v] = (2 * matrix.diagonal[v]) + 1; }
    return matrix;
}

/// The diagonal of G, and the sums of its columns if `with_sums`.
struct inverse_summary {
    id_vector<double> diagonal;
    id_vector<double> sums;

    NETLORE_KERNEL inverse_summary(const solver_choice& solvers, bool with_sums,
                                   const run_options& run)
        : diagonal(solvers.matrix().size()), sums(diagonal.size()) {
        const std::size_t n = diagonal.size();
        const bool factored = solvers.factor_pays(n);
        check_within_reach(static_cast<double>(n) * solvers.column_cost(factored));
        const auto& system = factored ? solvers.factored(run) : solvers.iterating();
        using columns = inverse_columns<double, block_lanes>;
        parallel_with(
            {.count = n, .grain = 8 * block_lanes, .task = "solving for the diagonal"}, run,
            [&] { return columns(system); },
            [&](columns& x, slice places) {
                for (std::size_t first = places.first; first < places.last; first += block_lanes) {
                    const auto block = system.order().subspan(
                        first, std::min<std::size_t>(block_lanes, n - first));
                    x.solve(block, true, underflow_threshold, on_this_thread(run));
                    for (const vertex_id v : block) { diagonal[v] = x[v][lane_of(block, v)]; }
                }
            });
        if (with_sums) {
            inverse_columns<double, 1> total(system);
            total.solve_for_sum(run);
            for (const vertex_id v : system.order()) { sums[v] = total[v][0]; }
        }
    }
};

/// Scores a pair within a component by `formula(u, v, entry of G)`, and any other by 0.
template <class Formula>
shared_scorer laplacian_scorer(std::unique_ptr<inverse_index> index, Formula formula) {
    index->proportional = false;
    index->formula = [&part = index->parts().of,
                      formula = std::move(formula)](vertex_id u, std::span<const vertex_id> targets,
                                                    std::span<double> entries) {
        for (std::size_t i = 0; i < targets.size(); ++i) {
            entries[i] = part[targets[i]] == part[u] ? formula(u, targets[i], entries[i]) : 0;
        }
    };
    return make_inverse_scorer(std::move(index));
}

} // namespace detail

NETLORE_KERNEL detail::shared_scorer average_commute_time::make_scorer(const bare_network<>& net,
                                                                       const run_options& run) {
    auto index =
        std::make_unique<detail::inverse_index>(detail::grounded_laplacian(net.shared_topology()));
    auto conductance = [own = detail::inverse_summary(index->solvers, false, run).diagonal](
                           vertex_id u, vertex_id v, double entry) {
        return 1 / (own[u] + own[v] - (2 * entry));
    };
    return detail::laplacian_scorer(std::move(index), std::move(conductance));
}

NETLORE_KERNEL detail::shared_scorer cos_plus::make_scorer(const bare_network<>& net,
                                                           const run_options& run) {
    auto index =
        std::make_unique<detail::inverse_index>(detail::grounded_laplacian(net.shared_topology()));
    const detail::inverse_summary inverse(index->solvers, true, run);
    const detail::components& parts = index->parts();
    const detail::id_range ids = net.topology().ids();
    std::vector<double> totals(parts.sizes.size());
    for (const vertex_id v : ids) { totals[parts.of[v]] += inverse.sums[v]; }

    // L⁺(u, v) = G(u, v) − shift(u) − shift(v), and its diagonal is 1 / scale².
    detail::id_vector<double> shift(ids.last);
    detail::id_vector<double> scale(ids.last);
    for (const vertex_id v : ids) {
        const auto size = static_cast<double>(parts.sizes[parts.of[v]]);
        shift[v] = (inverse.sums[v] - (totals[parts.of[v]] / size / 2)) / size;
        scale[v] = size > 1 ? 1 / std::sqrt(inverse.diagonal[v] - (2 * shift[v])) : 0;
    }
    auto cosine = [shift = std::move(shift), scale = std::move(scale)](vertex_id u, vertex_id v,
                                                                       double entry) {
        // What is left of an exact cancellation is rounding error, and must not look like evidence.
        const double centred = entry - (shift[u] + shift[v]);
        return std::abs(centred) <= 1e-13 * entry ? 0 : centred * (scale[u] * scale[v]);
    };
    return detail::laplacian_scorer(std::move(index), std::move(cosine));
}

} // namespace netlore
