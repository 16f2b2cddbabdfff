#pragma once

// The indices over short walks. A is the adjacency matrix, k a degree, m the number of edges and P
// the random walk's transition matrix. All read a graph as undirected and unweighted. A row costs
// the edges within reach of its source, in O(n + m) memory.
//
// A `hub_limit` other than 0 leaves out the walks that pass through a vertex of higher degree,
// which changes the scores and bounds the cost.

#include <netlore/graph/network.hpp>
#include <netlore/link/index/detail/walk_scorer.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cmath>
#include <cstdint>
#include <memory>

namespace netlore {

namespace detail {

/// Longer walks are refused; `katz` and `random_walk_with_restart` add up all lengths.
inline constexpr std::int64_t max_walk_length = 1000;

inline std::size_t checked_length(std::int64_t length, std::string_view name, std::int64_t least) {
    return count_between(length, name, least, max_walk_length);
}

/// (k(u) Pᵗ(u,v) + k(v) Pᵗ(v,u)) / 2m, added up over t from `shortest` to `steps`.
inline walk_sum random_walk_sum(const topology& graph, std::int64_t shortest, std::int64_t steps,
                                std::int64_t hub_limit) {
    const std::size_t longest = checked_length(steps, "steps", 1);
    return {.shortest = static_cast<std::size_t>(shortest),
            .longest = longest,
            .damped_by = walk_sum::damping::degree,
            .scale = 1 / std::max(1.0, static_cast<double>(graph.edge_count())),
            .hub_limit = checked_count(hub_limit, "hub_limit")};
}

} // namespace detail

/// LP: A² + εA³ + ε²A⁴ + ..., up to the power `order` (Lü, Jin & Zhou 2009).
struct local_path {
    double epsilon = 0.001;
    std::int64_t order = 3;
    std::int64_t hub_limit = 0;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& /*run*/) const {
        if (!(epsilon >= 0 && std::isfinite(epsilon))) {
            detail::fail("epsilon must be finite and not negative, not ", epsilon);
        }
        const detail::walk_sum sum{.shortest = 2,
                                   .longest = detail::checked_length(order, "order", 2),
                                   .decay = epsilon,
                                   .hub_limit = detail::checked_count(hub_limit, "hub_limit")};
        return std::make_shared<const detail::walk_scorer<>>(net.shared_topology(), sum);
    }
};

/// LRW: (k(u) Pᵗ(u,v) + k(v) Pᵗ(v,u)) / 2m at t = `steps` (Liu & Lü 2010).
struct local_random_walk {
    std::int64_t steps = 3;
    std::int64_t hub_limit = 0;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& /*run*/) const {
        return std::make_shared<const detail::walk_scorer<>>(
            net.shared_topology(),
            detail::random_walk_sum(net.topology(), steps, steps, hub_limit));
    }
};

/// SRW: the sum of LRW over t from 1 to `steps` (Liu & Lü 2010).
struct superposed_random_walk {
    std::int64_t steps = 3;
    std::int64_t hub_limit = 0;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& /*run*/) const {
        return std::make_shared<const detail::walk_scorer<>>(
            net.shared_topology(), detail::random_walk_sum(net.topology(), 1, steps, hub_limit));
    }
};

/// Σ 1 / √(k(a) k(b)) over the walks u - a - b - v (Kovács et al. 2019). It suits networks in which
/// like does not link to like, such as protein interactions and two-sided networks.
struct l3 {
    std::int64_t hub_limit = 0;

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& /*run*/) const {
        const detail::walk_sum sum{.shortest = 3,
                                   .longest = 3,
                                   .damped_by = detail::walk_sum::damping::root_of_degree,
                                   .hub_limit = detail::checked_count(hub_limit, "hub_limit")};
        return std::make_shared<const detail::walk_scorer<>>(net.shared_topology(), sum);
    }
};

} // namespace netlore
