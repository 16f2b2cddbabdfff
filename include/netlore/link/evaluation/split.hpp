#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/id_pairs.hpp>
#include <netlore/link/detail/pair_domain.hpp>
#include <netlore/link/evaluation/evaluate_options.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/union_find.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

namespace netlore {

namespace detail {

/// The part of a split that knows no descriptors.
struct held_out {
    shared_topology known;          ///< the training and the probe links
    std::vector<id_pair> probe;     ///< ascending
    std::vector<id_pair> non_links; ///< only if the user gave them
    std::uint64_t round = 0;        ///< picks the random stream for sampled negatives

    /// The only pairs that count, and that `known` links; all pairs if it is null.
    std::shared_ptr<const pair_domain> domain;

    [[nodiscard]] std::int64_t non_link_count() const {
        return unlinked_pairs(*known, domain.get());
    }
};

inline topology without_edges(const topology& graph, std::span<const id_pair> edges,
                              const run_options& run) {
    edge_batch gone;
    gone.ends.assign(edges.begin(), edges.end());
    return difference(graph, build_topology(graph.vertex_count(), gone, false, run));
}

/// The first `wanted` edges of a random order that lie outside the spanning forest built from the
/// back: the same as removing edges one by one while their ends stay connected.
inline std::vector<id_pair> removable_edges(std::span<const id_pair> shuffled,
                                            std::size_t vertex_count, std::size_t wanted) {
    union_find components(vertex_count);
    std::vector<id_pair> spare;
    for (auto edge = shuffled.rbegin(); edge != shuffled.rend(); ++edge) {
        if (!components.join(index_of(edge->u), index_of(edge->v))) { spare.push_back(*edge); }
    }
    if (spare.empty()) {
        fail("the graph has no cycle, so a connected split can hold out no edge");
    }
    return {spare.end() - static_cast<std::ptrdiff_t>(std::min(wanted, spare.size())), spare.end()};
}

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

inline std::vector<id_pair> choose_probe(const topology& graph, const evaluate_options& options,
                                         std::size_t round) {
    auto edges = edges_of(graph).ends;
    const auto dealt = deal(edges, "edges", options, round);
    return options.split == split_kind::connected
               ? removable_edges(edges, graph.vertex_count(), dealt.size())
               : std::vector(dealt.begin(), dealt.end());
}

} // namespace detail

/// A training network and the links held out of it, for several predictors to share. It is a cheap,
/// shared handle, and keeps the user's descriptors, so their property maps apply to it.
template <descriptor Vertex> class link_split {
public:
    using pair_list = std::vector<std::pair<Vertex, Vertex>>;

    /// Takes `parts.probe` out of `net`.
    link_split(const network<Vertex>& net, detail::held_out parts, const run_options& run) {
        parts.probe = detail::distinct_pairs(std::move(parts.probe));
        if (parts.probe.empty()) { detail::fail("there is no link to test on"); }
        const auto in_net = [&](detail::id_pair pair) {
            return net.topology().linked(pair.u, pair.v);
        };
        training_ =
            std::ranges::none_of(parts.probe, in_net)
                ? net
                : net.with_topology(detail::without_edges(net.topology(), parts.probe, run));
        parts.known = net.shared_topology();
        if (training_.edge_count() + parts.probe.size() > net.edge_count()) {
            detail::edge_batch all;
            all.ends = detail::edges_of(net.topology()).ends;
            all.ends.insert(all.ends.end(), parts.probe.begin(), parts.probe.end());
            parts.known = std::make_shared<const detail::topology>(
                detail::build_topology(net.vertex_count(), all, false, run));
        }
        parts_ = std::make_shared<const detail::held_out>(std::move(parts));
    }

    /// For a split whose probe links are not the edges that were taken out.
    link_split(network<Vertex> training, std::shared_ptr<const detail::held_out> parts)
        : training_(std::move(training)), parts_(std::move(parts)) {}

    [[nodiscard]] const network<Vertex>& training() const { return training_; }
    [[nodiscard]] pair_list probe() const { return described(parts_->probe); }

    /// Empty unless they were given to `hold_out`.
    [[nodiscard]] pair_list non_links() const { return described(parts_->non_links); }

    [[nodiscard]] const detail::held_out& parts() const { return *parts_; }

private:
    [[nodiscard]] pair_list described(const std::vector<detail::id_pair>& ids) const {
        pair_list pairs;
        for (const auto [u, v] : ids) {
            pairs.emplace_back(training_.vertex(u), training_.vertex(v));
        }
        return pairs;
    }

    network<Vertex> training_;
    std::shared_ptr<const detail::held_out> parts_;
};

/// How many splits the options ask for: one a repeat, or one a fold and repeat.
inline std::int64_t split_count(const evaluate_options& options) {
    constexpr std::int64_t most = 1'000'000'000;
    detail::checked_count(options.repeats, "the number of repeats", 1);
    const std::int64_t folds = std::max<std::int64_t>(options.folds, 1);
    if (options.repeats > most / folds) {
        detail::fail<too_large>("that makes more than ", most, " splits");
    }
    return options.repeats * folds;
}

/// Split number `round`, from 0, of those that `evaluate(g, predictor, options)` uses. The graph is
/// read as simple and undirected first, so no held-out link survives as a reverse or parallel edge.
template <readable_graph Graph>
link_split<vertex_of<Graph>> split_links(const Graph& g, const evaluate_options& options = {},
                                         std::int64_t round = 0) {
    const run_options run = detail::run_options_of(options);
    const network<vertex_of<Graph>> net(g, run);
    detail::held_out parts;
    parts.round = detail::checked_count(round, "the round");
    parts.probe = detail::choose_probe(net.topology(), options, parts.round);
    return {net, std::move(parts), run};
}

/// The split that tests on the given `links`, which are removed from `g` if it has them. With
/// `non_links`, every metric ranks against those alone. Repeated pairs count once.
template <readable_graph Graph,
          pair_range<vertex_of<Graph>> Pairs = typename link_split<vertex_of<Graph>>::pair_list>
link_split<vertex_of<Graph>> hold_out(const Graph& g, const Pairs& links,
                                      const Pairs& non_links = {}, const run_options& run = {}) {
    const network<vertex_of<Graph>> net(g, run);
    detail::held_out parts;
    parts.probe = detail::ids_of(net, links);
    parts.non_links = detail::distinct_pairs(detail::ids_of(net, non_links));
    link_split split(net, std::move(parts), run);
    for (const auto [u, v] : split.parts().non_links) {
        if (split.parts().known->linked(u, v)) {
            detail::fail(
                "a pair is given as a non-link, but is a link of the graph or of the test set");
        }
    }
    return split;
}

} // namespace netlore
