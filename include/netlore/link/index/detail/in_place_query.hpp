#pragma once

#include <netlore/graph/detail/live_view.hpp>
#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/best_links.hpp>
#include <netlore/link/detail/id_pairs.hpp>
#include <netlore/link/index/detail/local_formula.hpp>
#include <netlore/link/index/preferential_attachment.hpp>
#include <netlore/numeric/detail/score_scale.hpp>

#include <algorithm>
#include <vector>

namespace netlore::detail {

template <class Graph, class Index> constexpr bool check_in_place() {
    constexpr bool graph_fits = locally_readable_graph<Graph> && hashable<vertex_of<Graph>>;
    constexpr bool index_fits =
        local_index<Index, vertex_of<Graph>> || std::same_as<Index, preferential_attachment>;
    static_assert(graph_fits, "netlore: only an undirected or bidirectional graph with hashable "
                              "vertices can be read in place; use fit(g, index) and ask the model");
    static_assert(index_fits, "netlore: only a local index can be computed in place; "
                              "use fit(g, index) and ask the model");
    return graph_fits && index_fits;
}

/// Scores pairs of one source by reading the graph around it.
template <class Graph, class Index> class in_place_query {
public:
    using vertex = vertex_of<Graph>;

    in_place_query(const Graph& g, const Index& index, const vertex& source)
        : graph_(&g), index_(&index), view_(g), source_(view_.intern_checked(source)),
          weighted_(view_.weighted() && has_weighted_share<Index, vertex>) {
        view_.read(source_, near_);
        source_info_ = info(source_, near_);
    }

    double score(const vertex& target) {
        const vertex_id v = view_.intern_checked(target);
        double sum = 0;
        if constexpr (!by_degree) {
            view_.read(v, far_);
            // The source's neighbours were interned first, so near_[i] has id i + 1.
            for (const auto& [z, weight] : far_) {
                if (z == source_ || index_of(z) > near_.size()) { continue; }
                const double share =
                    share_of<vertex>(*index_, weighted_, [&] { return read_info(z); });
                sum += weighted_ ? (near_[index_of(z) - 1].weight + weight) * share : share;
            }
        }
        return finish(sum, v);
    }

    template <class Predicate>
    std::vector<scored_link<vertex>> top(std::size_t k, const Predicate& allowed) {
        if (k == 0) { return {}; }
        id_vector<double> scores = two_hop_sums();
        std::vector<vertex_id> candidates;
        for (const vertex_id v : id_range{near_.size() + 1, scores.size()}) {
            scores[v] = finish(scores[v], v);
            if (scores[v] != 0 && allows(allowed, source_info_.vertex, view_.vertex(v))) {
                candidates.push_back(v);
            }
        }
        // Vertex order may be slow to find, so it is found only for those that can make the list.
        const auto key_of = [&](vertex_id v) { return tie_key(scores[v]); };
        if (k < candidates.size()) {
            const auto cut = candidates.begin() + static_cast<std::ptrdiff_t>(k);
            std::ranges::nth_element(candidates, cut, std::greater{}, key_of);
            std::erase_if(candidates,
                          [&, least = key_of(*cut)](vertex_id v) { return key_of(v) < least; });
        }
        view_.sort_in_graph_order(candidates);
        const id_filter no_filter;
        best_links best(k, no_filter);
        for (std::size_t place = 0; place < candidates.size(); ++place) {
            best.offer({source_, id_at(place)}, scores[candidates[place]]);
        }
        return best.take([&](const ranked_link& link) {
            return scored_link<vertex>{source_info_.vertex,
                                       view_.vertex(candidates[index_of(link.ends.v)]), link.score};
        });
    }

private:
    static constexpr bool by_degree = std::same_as<Index, preferential_attachment>;
    using arc_list = std::vector<typename live_view<Graph>::arc>;

    [[nodiscard]] vertex_info<vertex> info(vertex_id v, const arc_list& arcs) const {
        double strength = 0;
        for (const auto& arc : arcs) { strength += arc.weight; }
        return {view_.vertex(v), static_cast<double>(arcs.size()), strength};
    }

    vertex_info<vertex> read_info(vertex_id v) {
        view_.read(v, scratch_);
        return info(v, scratch_);
    }

    /// The sum of shares for every vertex that could have a score other than 0.
    id_vector<double> two_hop_sums() {
        id_vector<double> sums;
        if constexpr (by_degree) {
            for_each_in(vertices(*graph_), [&](const vertex& v) { view_.intern(v); });
            sums.resize(view_.size());
        } else {
            sums.resize(view_.size());
            for (const auto& in : near_) {
                view_.read(in.target, far_);
                const double share =
                    share_of<vertex>(*index_, weighted_, [&] { return info(in.target, far_); });
                sums.resize(view_.size());
                for (const auto& out : far_) {
                    sums[out.target] += weighted_ ? (in.weight + out.weight) * share : share;
                }
            }
        }
        return sums;
    }

    double finish(double sum, vertex_id v) {
        if constexpr (by_degree) { return source_info_.degree * read_info(v).degree; }
        const double score = finished<vertex>(
            *index_, sum, [&] { return source_info_; }, [&] { return read_info(v); });
        check_score(score);
        return score;
    }

    const Graph* graph_;
    const Index* index_;
    live_view<Graph> view_;
    vertex_id source_;
    bool weighted_;
    vertex_info<vertex> source_info_ = {};
    arc_list near_;
    arc_list far_;
    arc_list scratch_;
};

} // namespace netlore::detail
