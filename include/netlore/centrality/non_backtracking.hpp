#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace netlore {

/// The walks of up to `steps` steps from a vertex that never turn straight back, each weighing
/// β^length: the expected outbreak, were the graph a tree. Follows direction, ignores weights, and
/// takes O(steps · m) time and O(n) memory.
struct non_backtracking_walks {
    static constexpr bool follows_direction = true;
    static constexpr std::int64_t max_steps = 50;

    std::optional<double> beta = {}; ///< by default SIR's: just above the epidemic threshold
    std::int64_t steps = 6;

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_directed_network& net,
                                                            const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/non_backtracking.ipp>
#endif
