#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

namespace netlore {

/// k(u) k(v), whether or not the two have a common neighbour. It reads a directed graph as
/// undirected and ignores weights. Searches and exact AUC take about O(n log n + m).
struct preferential_attachment {
    NETLORE_KERNEL [[nodiscard]] static detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                          const run_options& run);
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/index/detail/preferential_attachment.ipp>
#endif
