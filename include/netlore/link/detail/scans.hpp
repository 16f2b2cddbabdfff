#pragma once

// The queries over rows of scores, written once for every predictor.

#include <netlore/link/detail/best_links.hpp>
#include <netlore/link/detail/pair_domain.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <functional>
#include <span>
#include <vector>

namespace netlore::detail {

/// The scores of the pairs, in their order.
NETLORE_KERNEL std::vector<double> score_pairs(const scorer& scores, const topology& graph,
                                               std::span<const id_pair> pairs,
                                               const run_options& run);

/// Ranks every pair that `known` does not link against the positives, without storing any.
/// With a `domain`, the scorer's rows must keep to it.
NETLORE_KERNEL ranking_tally tally_unlinked(const scorer& scores, const topology& known,
                                            const pair_domain* domain,
                                            std::span<const double> positives,
                                            const run_options& run);

/// Refuses a request for `wanted` links in all if so many might be found that they take over 16 GB.
NETLORE_KERNEL void check_lists_fit(const scorer& scores, const topology& graph, double wanted);

/// The best k links of the whole graph.
NETLORE_KERNEL best_links search_all(const scorer& scores, const topology& graph, std::size_t k,
                                     const id_filter& allowed, const run_options& run);

/// The best k links of one vertex.
NETLORE_KERNEL best_links search_row(const scorer& scores, const topology& graph, vertex_id source,
                                     std::size_t k, const id_filter& allowed,
                                     const run_options& run);

/// Must `take` the links of a vertex. It is called from many threads.
using list_receiver = std::function<void(vertex_id, best_links&)>;

/// Finds the best k links of every vertex.
NETLORE_KERNEL void search_each_row(const scorer& scores, const topology& graph, std::size_t k,
                                    const id_filter& allowed, const run_options& run,
                                    const list_receiver& receive);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/scans.ipp>
#endif
