#include <netlore/link/detail/pair_scorer.hpp>
#include <netlore/link/index/preferential_attachment.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

namespace netlore {

namespace detail {

/// Nearly every pair has a score here, so the search goes down the degrees and the tally counts
/// whole classes of degrees.
NETLORE_KERNEL class attachment_scorer final : public direct_scorer {
public:
    explicit attachment_scorer(shared_topology graph) : graph_(std::move(graph)) {
        for (const vertex_id v : graph_->ids()) {
            if (graph_->degree(v) > 0) { by_degree_.push_back(v); }
        }
        std::ranges::sort(by_degree_, {}, [&](vertex_id v) {
            return std::pair(max_vertices - graph_->degree(v), v);
        });
    }

    [[nodiscard]] double score(id_pair pair) const override {
        return static_cast<double>(graph_->degree(pair.u) * graph_->degree(pair.v));
    }

    [[nodiscard]] row_plan plan() const override {
        return {.grain = graph_->rows_holding(light_grain)};
    }

    bool count_at_once(const topology& known, ranking_tally& tally) const override {
        std::map<std::size_t, std::int64_t> class_sizes;
        for (const vertex_id v : by_degree_) { ++class_sizes[graph_->degree(v)]; }
        for (auto a = class_sizes.begin(); a != class_sizes.end(); ++a) {
            for (auto b = a; b != class_sizes.end(); ++b) {
                tally.add(static_cast<double>(a->first * b->first),
                          a == b ? a->second * (a->second - 1) / 2 : a->second * b->second);
            }
        }
        for (const vertex_id u : by_degree_) {
            for (const vertex_id v : known.later_neighbours(u)) {
                if (graph_->degree(v) > 0) { tally.add(score({u, v}), -1); }
            }
        }
        return true;
    }

private:
    class scanner final : public pair_scanner<attachment_scorer> {
    public:
        using pair_scanner<attachment_scorer>::pair_scanner;

        void search(const row& pairs, best_links& best) override {
            for (const vertex_id v : this->owner().by_degree_) {
                const ranked_link link{this->owner().score({pairs.source, v}), {pairs.source, v}};
                if (link.score == 0 || !best.would_take(link)) { return; }
                if (pairs.holds(v)) { best.offer(link.ends, link.score); }
            }
        }
    };

    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<scanner>(*this, graph_->vertex_count());
    }

    shared_topology graph_;
    std::vector<vertex_id> by_degree_; ///< descending, ties in vertex order, without the isolated
};

} // namespace detail

NETLORE_KERNEL detail::shared_scorer
preferential_attachment::make_scorer(const bare_network<>& net, const run_options& /*run*/) {
    return detail::shared_scorer(new detail::attachment_scorer(net.shared_topology()));
}

} // namespace netlore
