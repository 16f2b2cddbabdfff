#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <cstdint>
#include <vector>

namespace netlore {

/// G(i) = Σ Ks(i) Ks(j) / d(i, j)² over the j within `radius` steps (Ma et al. 2016). Undirected
/// and unweighted; it searches that far from every vertex, 256 at a time.
struct gravity {
    std::int64_t radius = 3;

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_network<>& net,
                                                            const run_options& run) const;
};

/// The sum of `gravity` over the neighbours.
struct gravity_plus {
    std::int64_t radius = 3;

    NETLORE_KERNEL [[nodiscard]] std::vector<double> scores(const bare_network<>& net,
                                                            const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/gravity.ipp>
#endif
