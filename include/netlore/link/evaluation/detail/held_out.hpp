#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/link/detail/pair_domain.hpp>
#include <netlore/link/evaluation/evaluate_options.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/random.hpp>

#include <cmath>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// The part of a split that does not depend on the type of vertex.
struct held_out {
    shared_topology known;          ///< the training and the probe links
    std::vector<id_pair> probe;     ///< ascending
    std::vector<id_pair> non_links; ///< only if the user gave them
    std::uint64_t round = 0;        ///< picks the random stream for sampled negatives

    /// The pairs that are evaluated, which include every link of `known`. Null means all pairs.
    std::shared_ptr<const pair_domain> domain;

    [[nodiscard]] std::int64_t non_link_count() const {
        return unlinked_pairs(*known, domain.get());
    }
};

/// `graph` without these edges, which it need not have.
NETLORE_KERNEL topology without_edges(const topology& graph, std::span<const id_pair> edges,
                                      const run_options& run);

/// Shuffles `items` as far as split number `round` needs, and returns those that it holds out.
template <class Items>
std::span<const typename Items::value_type>
deal(Items& items, std::string_view noun, const evaluate_options& options, std::size_t round) {
    const std::size_t m = items.size();
    const bool connected = options.split == split_kind::connected;
    if (options.folds != 0) {
        const std::size_t folds = checked_count(options.folds, "the number of folds", 2);
        if (folds > m) { fail(folds, " folds need as many ", noun, ", but the graph has ", m); }
        if (connected) { fail("folds cannot keep the graph connected"); }
        random_stream(options.seed, 2 * (round / folds)).shuffle_front(items, m);
        return {items.data() + (m * (round % folds) / folds),
                items.data() + (m * ((round % folds) + 1) / folds)};
    }
    check_fraction(options.test_share, "the test share");
    const auto wanted =
        static_cast<std::size_t>(std::round(options.test_share * static_cast<double>(m)));
    if (wanted == 0 || wanted == m) {
        fail("a test share of ", options.test_share, " of ", m, ' ', noun, " leaves none to ",
             wanted == 0 ? "test" : "train", " on");
    }
    random_stream(options.seed, 2 * round).shuffle_front(items, connected ? m : wanted);
    return {items.data(), wanted};
}

/// The edges that split number `round` holds out.
NETLORE_KERNEL std::vector<id_pair>
choose_probe(const topology& graph, const evaluate_options& options, std::size_t round);

/// Returns `graph` without `parts.probe`. It also sorts the probe, and sets `parts.known`.
NETLORE_KERNEL shared_topology remove_probe(const shared_topology& graph, held_out& parts,
                                            const run_options& run);

/// Refuses given non-links that are training or probe links.
NETLORE_KERNEL void check_non_links(const held_out& parts);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/evaluation/detail/held_out.ipp>
#endif
