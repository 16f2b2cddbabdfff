#pragma once

// The indices that add up walks of every length, as in Lü & Zhou (2011). A is the adjacency matrix,
// λ its largest eigenvalue, D the degrees and m the number of edges. All read a graph as undirected
// and unweighted. One row takes some tens of passes over the edges and O(n + m) memory; for many, a
// sparse factorisation is used where that is faster. Scores under 1e-250, which would underflow,
// are squeezed into the range below it and keep their order.

#include <netlore/graph/network.hpp>
#include <netlore/link/index/detail/inverse_scorer.hpp>
#include <netlore/structure/spectrum.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

namespace netlore {

namespace detail {

/// Scores a pair by its entry of the inverse times `factor(degree of u, degree of v)`.
template <class Factor, class Scorer = inverse_scorer<>>
shared_scorer scaled_inverse(graph_matrix matrix, Factor factor) {
    return std::make_shared<const Scorer>(std::move(matrix), [&](auto& index) {
        const topology& graph = *index.solvers.matrix().graph;
        id_vector<double> degree(graph.vertex_count());
        // An isolated vertex has entries of 0, which a factor of 1 / 0 would spoil.
        for (const vertex_id v : graph.ids()) {
            degree[v] = std::max(1.0, static_cast<double>(graph.degree(v)));
        }
        index.formula = [factor, k = std::move(degree)](vertex_id u,
                                                        std::span<const vertex_id> targets,
                                                        std::span<double> entries) {
            for (std::size_t i = 0; i < targets.size(); ++i) {
                entries[i] *= factor(k[u], k[targets[i]]);
            }
        };
    });
}

inline constexpr auto unit = [](auto... /*degrees*/) { return 1.0; };

/// Closer to its bound than this, a series has no accurate digits left.
inline constexpr double series_margin = 1e-9;

inline void check_below_one(double value, std::string_view name) {
    if (!(value > 0 && value < 1 - series_margin)) {
        fail(name, " must lie strictly between 0 and 1, not ", value);
    }
}

inline double katz_beta(const topology& graph, std::optional<double> given,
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

/// Katz (1953): Σ βˡ Aˡ over l ≥ 1. β must be below 1/λ; without one it is min(0.001, 0.5/λ).
struct katz {
    std::optional<double> beta = {};

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::scaled_inverse(
            {net.shared_topology(), detail::katz_beta(net.topology(), beta, run), detail::unit},
            detail::unit);
    }
};

/// RWR: Q + Qᵀ, where Q = (1 − c)(I − c D⁻¹A)⁻¹ and c is the chance of moving on.
struct random_walk_with_restart {
    double c = 0.9;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& /*run*/) const {
        detail::check_below_one(c, "c");
        // Q = (1 − c)(D − cA)⁻¹ D, and D − cA is symmetric.
        return detail::scaled_inverse(
            {net.shared_topology(), c, [](double k) { return std::max(k, 1.0); }},
            [restart = 1 - c](double ku, double kv) { return restart * (ku + kv); });
    }
};

/// LHN2: 2mλ · D⁻¹ (I − φA/λ)⁻¹ D⁻¹ (Leicht, Holme & Newman 2006).
struct leicht_holme_newman_global {
    double phi = 0.9;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        detail::check_below_one(phi, "phi");
        const double radius = std::max(1.0, detail::spectral_radius(net.topology(), run));
        const double scale = radius * static_cast<double>(net.topology().arc_count());
        return detail::scaled_inverse({net.shared_topology(), phi / radius, detail::unit},
                                      [scale](double ku, double kv) { return scale / (ku * kv); });
    }
};

/// (I + αL)⁻¹, where L = D − A (Chebotarev & Shamis 1997).
struct matrix_forest {
    double alpha = 1;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& /*run*/) const {
        if (!(alpha > 0 && alpha <= 1 / detail::series_margin)) {
            detail::fail("alpha must be positive and at most 1e9, not ", alpha);
        }
        return detail::scaled_inverse(
            {net.shared_topology(), alpha, [this](double k) { return 1 + (alpha * k); }},
            detail::unit);
    }
};

} // namespace netlore
