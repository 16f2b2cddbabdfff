#include <netlore/link/detail/degree_order.hpp>
#include <netlore/link/detail/pair_scorer.hpp>
#include <netlore/link/index/preferential_attachment.hpp>

#include <memory>
#include <vector>

namespace netlore {

namespace detail {

/// Nearly every pair has a score here, so the search goes down the degrees and the tally counts
/// whole classes of degrees.
NETLORE_KERNEL class attachment_scorer final : public direct_scorer {
public:
    explicit attachment_scorer(shared_topology graph)
        : graph_(std::move(graph)), by_degree_(by_falling_degree(*graph_)) {
        while (!by_degree_.empty() && graph_->degree(by_degree_.back()) == 0) {
            by_degree_.pop_back();
        }
    }

    [[nodiscard]] double score(id_pair pair) const override {
        return static_cast<double>(graph_->degree(pair.u) * graph_->degree(pair.v));
    }

    [[nodiscard]] row_plan plan() const override {
        return {.grain = graph_->rows_holding(light_grain)};
    }

    bool count_at_once(const topology& known, ranking_tally& tally) const override {
        std::vector<std::size_t> degrees;
        std::vector<std::int64_t> counts; // of the vertices with each of the degrees
        for (const vertex_id v : by_degree_) {
            if (degrees.empty() || degrees.back() != graph_->degree(v)) {
                degrees.push_back(graph_->degree(v));
                counts.push_back(0);
            }
            ++counts.back();
        }
        for (std::size_t a = 0; a < degrees.size(); ++a) {
            for (std::size_t b = a; b < degrees.size(); ++b) {
                tally.add(static_cast<double>(degrees[a] * degrees[b]),
                          a == b ? counts[a] * (counts[a] - 1) / 2 : counts[a] * counts[b]);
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
