#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/id_pairs.hpp>
#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/link/evaluation/evaluate_options.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace netlore {

/// A training network and the links held out of it, for several predictors to share. It is a cheap,
/// shared handle, and keeps the user's descriptors, so their property maps apply to it.
template <descriptor Vertex> class link_split {
public:
    using pair_list = std::vector<std::pair<Vertex, Vertex>>;

    /// Takes `parts.probe` out of `net`.
    link_split(const network<Vertex>& net, detail::held_out parts, const run_options& run)
        : training_(detail::remove_probe(net.shared_topology(), parts, run), net.directory(), run),
          parts_(std::make_shared<const detail::held_out>(std::move(parts))) {}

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

template <descriptor Vertex>
inline constexpr bool detail::has_own_overload<link_split<Vertex>> = true;

/// How many splits the options ask for: the repeats, times the folds if there are any.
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
template <graph_argument Graph>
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
template <graph_argument Graph,
          pair_range<vertex_of<Graph>> Pairs = link_split<vertex_of<Graph>>::pair_list>
link_split<vertex_of<Graph>> hold_out(const Graph& g, const Pairs& links,
                                      const Pairs& non_links = {}, const run_options& run = {}) {
    const network<vertex_of<Graph>> net(g, run);
    detail::held_out parts;
    parts.probe = detail::ids_of(net, links);
    parts.non_links = detail::distinct_pairs(detail::ids_of(net, non_links));
    link_split split(net, std::move(parts), run);
    detail::check_non_links(split.parts());
    return split;
}

} // namespace netlore
