#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/link/any_predictor.hpp>
#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/id_pairs.hpp>
#include <netlore/link/detail/scans.hpp>
#include <netlore/link/feature_weight.hpp>
#include <netlore/support/detail/checks.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace netlore {

/// A predictor fitted to one snapshot of a graph. It is a cheap, shared handle that outlives the
/// graph, and any number of threads may ask it at once.
///
/// A candidate is a pair that is not linked and whose score is not 0. Lists hold the best k
/// candidates, or all if there are fewer: higher scores first, and ties in vertex order. An unknown
/// vertex throws `unknown_vertex`; a negative k, or a vertex paired with itself, `invalid_input`.
template <descriptor Vertex> class link_model {
public:
    using link_list = std::vector<scored_link<Vertex>>;

    link_model(network<Vertex> net, detail::shared_scorer scorer)
        : net_(std::move(net)), scorer_(std::move(scorer)) {}

    /// The snapshot that the model was fitted to.
    [[nodiscard]] const network<Vertex>& graph() const { return net_; }

    /// Which index this is and why, if netlore chose it; else empty.
    [[nodiscard]] std::string_view choice() const { return scorer_->choice(); }

    /// The features of a `learned` model, the most important first; else empty.
    [[nodiscard]] std::span<const feature_weight> importance() const {
        return scorer_->importance();
    }

    /// The score of a pair, linked or not.
    [[nodiscard]] double score(const Vertex& u, const Vertex& v) const {
        const double value = scorer_->score(detail::ids_of(net_, u, v));
        detail::check_score(value);
        return value;
    }

    /// The scores of many pairs, in their order.
    template <pair_range<Vertex> Pairs = std::vector<std::pair<Vertex, Vertex>>>
    [[nodiscard]] std::vector<double> score(const Pairs& pairs, const run_options& run = {}) const {
        return detail::score_pairs(*scorer_, net_.topology(), detail::ids_of(net_, pairs), run);
    }

    /// The best k links of the whole graph.
    template <pair_predicate<Vertex> Predicate>
    [[nodiscard]] link_list top_links(std::int64_t k, const Predicate& allowed,
                                      const run_options& run = {}) const {
        const std::size_t count = detail::checked_count(k, "k");
        if (count == 0) { return {}; }
        detail::check_lists_fit(*scorer_, net_.topology(), static_cast<double>(count));
        const auto filter = filter_of(allowed);
        auto best = detail::search_all(*scorer_, net_.topology(), count, filter, run);
        return take(best);
    }

    [[nodiscard]] link_list top_links(std::int64_t k, const run_options& run = {}) const {
        return top_links(k, any_pair{}, run);
    }

    /// The best k links of one vertex.
    template <candidate_predicate<Vertex> Predicate = any_pair>
    [[nodiscard]] link_list top_for(const Vertex& source, std::int64_t k,
                                    const Predicate& allowed = {},
                                    const run_options& run = {}) const {
        const vertex_id u = net_.id(source);
        const std::size_t count = detail::checked_count(k, "k");
        if (count == 0) { return {}; }
        const auto filter = filter_of(allowed);
        auto best = detail::search_row(*scorer_, net_.topology(), u, count, filter, run);
        return take(best);
    }

    /// The best k links of every vertex.
    template <candidate_predicate<Vertex> Predicate>
    [[nodiscard]] vertex_map<Vertex, link_list>
    top_per_vertex(std::int64_t k, const Predicate& allowed, const run_options& run = {}) const {
        std::vector<link_list> lists(net_.vertex_count());
        if (const std::size_t count = detail::checked_count(k, "k"); count > 0) {
            detail::check_lists_fit(*scorer_, net_.topology(),
                                    static_cast<double>(count) * static_cast<double>(lists.size()));
            detail::search_each_row(
                *scorer_, net_.topology(), count, filter_of(allowed), run,
                [&](vertex_id u, detail::best_links& best) { lists[index_of(u)] = take(best); });
        }
        return {net_, std::move(lists)};
    }

    [[nodiscard]] vertex_map<Vertex, link_list> top_per_vertex(std::int64_t k,
                                                               const run_options& run = {}) const {
        return top_per_vertex(k, any_pair{}, run);
    }

    /// Why a local index proposes a link: the common neighbours, in vertex order.
    [[nodiscard]] std::vector<Vertex> shared_neighbours(const Vertex& u, const Vertex& v) const {
        const auto ends = detail::ids_of(net_, u, v);
        const auto& arcs = net_.topology();
        std::vector<Vertex> shared;
        detail::for_each_common_neighbour(arcs, ends.u, ends.v, [&](std::size_t arc, std::size_t) {
            shared.push_back(net_.vertex(arcs.targets[arc]));
        });
        return shared;
    }

private:
    template <class Predicate>
    [[nodiscard]] detail::id_filter filter_of(const Predicate& allowed) const {
        if constexpr (std::same_as<Predicate, any_pair>) {
            return {};
        } else {
            return [&](detail::id_pair ends) {
                return detail::allows(allowed, net_.vertex(ends.u), net_.vertex(ends.v));
            };
        }
    }

    [[nodiscard]] link_list take(detail::best_links& best) const {
        return best.take([&](const detail::ranked_link& link) {
            return scored_link<Vertex>{net_.vertex(link.ends.u), net_.vertex(link.ends.v),
                                       link.score};
        });
    }

    network<Vertex> net_;
    detail::shared_scorer scorer_;
};

/// Prepares a predictor for many questions about `g`, read as undirected. For a local index this
/// takes O(n + m), and O(n) if `g` is a network.
template <graph_argument Graph, predictor<vertex_of<Graph>> Predictor>
link_model<vertex_of<Graph>> fit(const Graph& g, const Predictor& method,
                                 const run_options& run = {}) {
    const network<vertex_of<Graph>> net(g, run);
    return {net, detail::scorer_for(net, method, run)};
}

} // namespace netlore
