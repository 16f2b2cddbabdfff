#include <netlore/centrality/eigenvector.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/linalg/lanczos.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

namespace netlore {

namespace detail {

struct eigenpair {
    double value = 0;
    std::vector<double> vector;
};

/// Runs Lanczos iteration twice, since no basis is stored: first to find the weight of each basis
/// vector in the eigenvector, and then to add them up.
NETLORE_KERNEL eigenpair top_eigenpair(const topology& graph, double bound,
                                       const run_options& run) {
    constexpr std::size_t max_steps = 20'000;
    eigenpair top{.vector = std::vector<double>(graph.vertex_count())};
    std::vector<double> weights;
    double least_residual = std::numeric_limits<double>::infinity();
    lanczos search(graph, graph.weighted);
    // Once rounding errors dominate, the residual starts to rise, so the best weights so far are
    // kept.
    for (bool rising = false; least_residual > 1e-13 && !(rising && least_residual < 1e-10);) {
        if (search.steps() >= max_steps) {
            fail<too_large>("the eigenvector has not settled in ", search.steps(),
                            " steps, as on a very long chain; pagerank settles on any graph");
        }
        const std::size_t next_check = search.steps() + 1 + (search.steps() / 32);
        do {
            search.step(run);
        } while (search.steps() < next_check && search.last_length() > 1e-10 * top.value);
        top.value = search.top_eigenvalue(top.value, bound);
        std::vector<double> latest = search.top_weights(top.value);
        const double residual = search.last_length() * latest.back() / top.value;
        rising = residual > 10 * least_residual;
        if (residual < least_residual) {
            least_residual = residual;
            weights = std::move(latest);
        }
    }

    lanczos again(graph, graph.weighted);
    for (const double weight : weights) {
        for (const vertex_id v : graph.ids()) {
            top.vector[index_of(v)] += weight * again.current()[v];
        }
        again.step(run);
    }
    return top;
}

/// The rounding errors of the large entries swamp the small ones, whose ranking still matters. This
/// recomputes the small entries from the large ones by Gauss-Seidel sweeps. Those only add, so the
/// entries keep their relative precision, and other components stay at 0.
NETLORE_KERNEL void refine_small_entries(const topology& graph, eigenpair& top) {
    constexpr int max_sweeps = 1000;
    std::vector<double>& x = top.vector;
    const double small = 1e-7 * *std::ranges::max_element(x);
    std::vector<vertex_id> order;
    id_vector<std::uint8_t> listed(x.size());
    for (const vertex_id v : graph.ids()) {
        listed[v] = x[index_of(v)] >= small ? 1 : 0;
        if (listed[v] != 0) { order.push_back(v); }
    }
    const std::size_t large = order.size();
    for (std::size_t next = 0; next < order.size() && order.size() < x.size(); ++next) {
        for (std::size_t arc = graph.first_arc(order[next]); arc < graph.end_arc(order[next]);
             ++arc) {
            const vertex_id v = graph.targets[arc];
            if (graph.weight(arc) > 0 && std::exchange(listed[v], 1) == 0) { order.push_back(v); }
        }
    }
    for (std::size_t v = 0; v < x.size(); ++v) {
        if (listed[id_at(v)] == 0 || x[v] < 1e-4 * small) { x[v] = 0; }
    }
    bool moved = true;
    for (int sweep = 0; moved && sweep < max_sweeps; ++sweep) {
        moved = false;
        for (const vertex_id v : std::span(order).subspan(large)) {
            const double value = row_product(graph, v, x.data(), graph.weighted) / top.value;
            moved |=
                std::abs(value - std::exchange(x[index_of(v)], value)) > (1e-13 * value) + 1e-300;
        }
    }
}

} // namespace detail

NETLORE_KERNEL std::vector<double> eigenvector_centrality::scores(const bare_network<>& net,
                                                                  const run_options& run) {
    const detail::topology& graph = net.topology();
    detail::check_moderate_weights(graph);
    double strongest = 0;
    for (const vertex_id v : graph.ids()) { strongest = std::max(strongest, graph.strength(v)); }
    if (strongest == 0) { return std::vector<double>(graph.vertex_count()); }

    detail::eigenpair top = detail::top_eigenpair(graph, 2 * strongest, run);
    detail::refine_small_entries(graph, top);
    std::vector<double>& x = top.vector;
    const double length = std::sqrt(std::inner_product(x.begin(), x.end(), x.begin(), 0.0));
    for (double& entry : x) { entry /= length; }
    return std::move(x);
}

} // namespace netlore
