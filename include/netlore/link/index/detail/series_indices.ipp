#include <netlore/link/index/detail/inverse_scorer.hpp>
#include <netlore/link/index/series_indices.hpp>
#include <netlore/structure/spectrum.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

namespace netlore {

namespace detail {

/// Scores a pair by its entry of the inverse times `factor(degree of u, degree of v)`.
template <class Factor> shared_scorer scaled_inverse(graph_matrix matrix, Factor factor) {
    const topology& graph = *matrix.graph;
    id_vector<double> degree(graph.vertex_count());
    // An isolated vertex has entries of 0, which a factor of 1 / 0 would spoil.
    for (const vertex_id v : graph.ids()) {
        degree[v] = std::max(1.0, static_cast<double>(graph.degree(v)));
    }
    auto index = std::make_unique<inverse_index>(std::move(matrix));
    index->formula = [factor, k = std::move(degree)](vertex_id u,
                                                     std::span<const vertex_id> targets,
                                                     std::span<double> entries) {
        for (std::size_t i = 0; i < targets.size(); ++i) {
            entries[i] *= factor(k[u], k[targets[i]]);
        }
    };
    return make_inverse_scorer(std::move(index));
}

inline constexpr auto unit = [](auto... /*degrees*/) { return 1.0; };

/// Closer to its bound than this, a series has no accurate digits left.
inline constexpr double series_margin = 1e-9;

NETLORE_KERNEL void check_below_one(double value, std::string_view name) {
    if (!(value > 0 && value < 1 - series_margin)) {
        fail(name, " must lie strictly between 0 and 1, not ", value);
    }
}

NETLORE_KERNEL double katz_beta(const topology& graph, std::optional<double> given,
                                const run_options& run) {
    constexpr double customary = 0.001;
    if (given && !(*given > 0 && std::isfinite(*given))) {
        fail("beta must be positive and finite, not ", *given);
    }
    if (given.value_or(customary) * spectral_bound(graph) <= 0.5) {
        return given.value_or(customary);
    }
    const double bound = 1 / detail::spectral_radius(graph, run);
    if (given && *given >= bound * (1 - series_margin)) {
        fail("the Katz series diverges: beta = ", *given, " must be below 1/λ = ", bound);
    }
    return given.value_or(std::min(customary, bound / 2));
}

} // namespace detail

NETLORE_KERNEL detail::shared_scorer katz::make_scorer(const bare_network<>& net,
                                                       const run_options& run) const {
    return detail::scaled_inverse(
        {net.shared_topology(), detail::katz_beta(net.topology(), beta, run), detail::unit},
        detail::unit);
}

NETLORE_KERNEL detail::shared_scorer
random_walk_with_restart::make_scorer(const bare_network<>& net, const run_options& /*run*/) const {
    detail::check_below_one(c, "c");
    // Q = (1 − c)(D − cA)⁻¹ D, and D − cA is symmetric.
    return detail::scaled_inverse(
        {net.shared_topology(), c, [](double k) { return std::max(k, 1.0); }},
        [restart = 1 - c](double ku, double kv) { return restart * (ku + kv); });
}

NETLORE_KERNEL detail::shared_scorer
leicht_holme_newman_global::make_scorer(const bare_network<>& net, const run_options& run) const {
    detail::check_below_one(phi, "phi");
    const double radius = std::max(1.0, detail::spectral_radius(net.topology(), run));
    const double scale = radius * static_cast<double>(net.topology().arc_count());
    return detail::scaled_inverse({net.shared_topology(), phi / radius, detail::unit},
                                  [scale](double ku, double kv) { return scale / (ku * kv); });
}

NETLORE_KERNEL detail::shared_scorer matrix_forest::make_scorer(const bare_network<>& net,
                                                                const run_options& /*run*/) const {
    if (!(alpha > 0 && alpha <= 1 / detail::series_margin)) {
        detail::fail("alpha must be positive and at most 1e9, not ", alpha);
    }
    return detail::scaled_inverse(
        {net.shared_topology(), alpha, [this](double k) { return 1 + (alpha * k); }}, detail::unit);
}

} // namespace netlore
