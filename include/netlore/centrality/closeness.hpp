#pragma once

// Both closeness measures follow direction, away from the vertex, and read weights as lengths. They
// take O(nm / 256) on an unweighted small world, and O(nm log n) with weights.

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <vector>

namespace netlore {

/// (n − 1) / Σd on a connected graph. A vertex that reaches only r others gets r / Σd, scaled by
/// r / (n − 1) (Wasserman & Faust 1994).
struct closeness {
    static constexpr bool follows_direction = true;

    bool invert_weights = false; ///< weights are strengths: an edge is 1 / weight long

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_directed_network& net,
                                                            const run_options& run) const;
};

/// The mean of 1 / d over the other vertices, where those out of reach count 0.
struct harmonic_closeness {
    static constexpr bool follows_direction = true;

    bool invert_weights = false; ///< weights are strengths: an edge is 1 / weight long

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_directed_network& net,
                                                            const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/closeness.ipp>
#endif
