#include <netlore/link/index/detail/walk_scorer.hpp>
#include <netlore/link/index/walk_indices.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

namespace netlore {

namespace detail {

/// Longer walks are refused; `katz` and `random_walk_with_restart` add up all lengths.
inline constexpr std::int64_t max_walk_length = 1000;

NETLORE_KERNEL std::size_t checked_length(std::int64_t length, std::string_view name,
                                          std::int64_t least) {
    return count_between(length, name, least, max_walk_length);
}

/// (k(u) Pᵗ(u,v) + k(v) Pᵗ(v,u)) / 2m, added up over t from `shortest` to `steps`.
NETLORE_KERNEL walk_sum random_walk_sum(const topology& graph, std::int64_t shortest,
                                        std::int64_t steps, std::int64_t hub_limit) {
    const std::size_t longest = checked_length(steps, "steps", 1);
    return {.shortest = static_cast<std::size_t>(shortest),
            .longest = longest,
            .normalised_by = walk_sum::normalisation::degree,
            .scale = 1 / std::max(1.0, static_cast<double>(graph.edge_count())),
            .hub_limit = checked_count(hub_limit, "hub_limit")};
}

NETLORE_KERNEL shared_scorer make_walk_scorer(shared_topology graph, const walk_sum& sum) {
    return std::make_shared<const walk_scorer<block_lanes>>(std::move(graph), sum);
}

} // namespace detail

NETLORE_KERNEL detail::shared_scorer local_path::make_scorer(const bare_network<>& net,
                                                             const run_options& /*run*/) const {
    if (!(epsilon >= 0 && std::isfinite(epsilon))) {
        detail::fail("epsilon must be finite and not negative, not ", epsilon);
    }
    const detail::walk_sum sum{.shortest = 2,
                               .longest = detail::checked_length(order, "order", 2),
                               .decay = epsilon,
                               .hub_limit = detail::checked_count(hub_limit, "hub_limit")};
    return detail::make_walk_scorer(net.shared_topology(), sum);
}

NETLORE_KERNEL detail::shared_scorer
local_random_walk::make_scorer(const bare_network<>& net, const run_options& /*run*/) const {
    return detail::make_walk_scorer(
        net.shared_topology(), detail::random_walk_sum(net.topology(), steps, steps, hub_limit));
}

NETLORE_KERNEL detail::shared_scorer
superposed_random_walk::make_scorer(const bare_network<>& net, const run_options& /*run*/) const {
    return detail::make_walk_scorer(net.shared_topology(),
                                    detail::random_walk_sum(net.topology(), 1, steps, hub_limit));
}

NETLORE_KERNEL detail::shared_scorer l3::make_scorer(const bare_network<>& net,
                                                     const run_options& /*run*/) const {
    const detail::walk_sum sum{.shortest = 3,
                               .longest = 3,
                               .normalised_by = detail::walk_sum::normalisation::root_of_degree,
                               .hub_limit = detail::checked_count(hub_limit, "hub_limit")};
    return detail::make_walk_scorer(net.shared_topology(), sum);
}

} // namespace netlore
