#pragma once

#include <netlore/link/index/series_indices.hpp>
#include <netlore/link/index/walk_indices.hpp>
#include <netlore/link/index_choice.hpp>
#include <netlore/link/local_indices.hpp>
#include <netlore/structure/profile.hpp>

#include <concepts>
#include <string>

namespace netlore {

/// The scheme of Li & Xu (2017): an index over common neighbours where clustering and mean degree
/// are both high, and else one over paths. They give no thresholds; ours are 0.5 and 10. They do
/// not treat bipartite graphs, which get L3.
template <std::same_as<network_profile> Profile> // so that only its callers compile the indices
index_choice recommend(const Profile& facts) {
    if (facts.bipartite && facts.edges > 0) {
        return {"l3", l3{}, "since the graph is bipartite and links must cross its sides"};
    }
    const std::string figures =
        detail::sentence("since clustering is ", detail::rounded(facts.clustering, 2),
                         " and the mean degree ", detail::rounded(facts.mean_degree, 1));
    if (facts.clustering >= 0.5 && facts.mean_degree >= 10) {
        return {"ra", resource_allocation{}, figures + ", so most links have common neighbours"};
    }
    return {"katz", katz{},
            figures + ", and an index over common neighbours needs both to be high"};
}

} // namespace netlore
