#include <netlore/link/index/series_indices.hpp>
#include <netlore/link/index/walk_indices.hpp>
#include <netlore/link/local_indices.hpp>
#include <netlore/link/recommend.hpp>

#include <string>

namespace netlore {

NETLORE_KERNEL index_choice recommend(const network_profile& facts) {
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
