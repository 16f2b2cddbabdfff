#pragma once

#include <netlore/numeric/detail/swarm_search.hpp>
#include <netlore/numeric/minimize_options.hpp>
#include <netlore/numeric/salp_swarm.hpp>

#include <concepts>
#include <vector>

namespace netlore {

/// A function of a `std::vector<Coordinate>`, or of a span of them. It must not return NaN.
template <class Objective, class Coordinate>
concept objective_function = requires(Objective& objective, const std::vector<Coordinate>& x) {
    { objective(x) } -> std::convertible_to<double>;
};

/// Looks for the lowest value of `objective` within `bounds`, which has one interval for each
/// coordinate.
template <objective_function<double> Objective, salp_step Leader = centred_leader,
          salp_step Follower = midpoint_follower>
optimum<double> minimize(Objective objective, const std::vector<interval>& bounds,
                         const salp_swarm<Leader, Follower>& swarm = {},
                         const minimize_options& options = {}) {
    return detail::search_box(
        [&](const std::vector<double>& x) { return static_cast<double>(objective(x)); }, bounds,
        detail::erased(swarm), options);
}

} // namespace netlore
