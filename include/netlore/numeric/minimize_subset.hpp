#pragma once

#include <netlore/numeric/minimize.hpp>

#include <cstddef>
#include <vector>

namespace netlore {

/// Looks for the list of k distinct items with the lowest `objective`, which is called on one
/// thread, and not again for a list that has not changed.
template <objective_function<std::size_t> Objective, salp_step Leader = centred_leader,
          salp_step Follower = midpoint_follower>
optimum<std::size_t> minimize_subset(Objective objective, const subsets& space,
                                     const salp_swarm<Leader, Follower>& swarm = {},
                                     const minimize_options& options = {}) {
    return detail::search_subsets(
        [&](const std::vector<std::size_t>& list) { return static_cast<double>(objective(list)); },
        space, detail::erased(swarm), options);
}

} // namespace netlore
