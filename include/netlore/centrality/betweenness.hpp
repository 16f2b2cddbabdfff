#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <cstdint>
#include <vector>

namespace netlore {

/// The sum, over pairs of other vertices, of the share of their shortest paths that pass through
/// the vertex (Freeman 1977; Brandes 2001). A pair counts once if the graph is undirected, and once
/// each way if not. Weights are lengths. O(nm), or O(nm log n) with weights.
struct betweenness {
    static constexpr bool follows_direction = true;

    std::int64_t samples = 0; ///< estimate it, without bias, from so many sources; 0 is exact
    std::uint64_t seed = 1;
    bool invert_weights = false; ///< weights are strengths: an edge is 1 / weight long

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_directed_network& net,
                                                            const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/betweenness.ipp>
#endif
