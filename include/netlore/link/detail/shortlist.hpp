#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/link/detail/scans.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

namespace netlore::detail {

/// Pairs that rank above everything else, as a graph whose weights are their scores.
struct shortlist {
    topology pairs;
    double ceiling = 0; ///< no other unlinked pair scores more

    /// The best `length` links of `head`, scaled so that the last scores twice the best of `rest`.
    NETLORE_KERNEL shortlist(const scorer& head, std::size_t length, const scorer& rest,
                             const topology& graph, const run_options& run) {
        const id_filter all;
        const auto best_of = [&](const scorer& scores, std::size_t k) {
            auto links = search_all(scores, graph, k, all, run).take(std::identity{});
            std::erase_if(links, [](const ranked_link& link) { return link.score < 0; });
            return links;
        };
        const auto top = best_of(rest, 1);
        ceiling = top.empty() ? 1 : top.front().score;
        const auto links = best_of(head, length);
        edge_batch edges;
        edges.weighted = true;
        for (const ranked_link& link : links) {
            edges.add(link.ends.u, link.ends.v, 2 * ceiling * (link.score / links.back().score));
        }
        pairs = build_topology(graph.vertex_count(), edges, false, run);
    }
};

/// Gives the shortlist's scores to its pairs, and another scanner's to the rest.
NETLORE_KERNEL class shortlist_scanner final : public row_scanner {
public:
    shortlist_scanner(const shortlist& first, const row_engine& rest)
        : first_(&first), rest_(rest.borrow_scanner({})) {}

    void load(std::span<const vertex_id> sources, bool half) override {
        rest_->run_with(run());
        rest_->load(sources, half);
    }

    void score(vertex_id source, std::span<const vertex_id> targets,
               std::span<double> scores) override {
        rest_->score(source, targets, scores);
        const topology& listed = first_->pairs;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            if (listed.linked(source, targets[i])) {
                scores[i] = listed.weight(listed.arc_to(source, targets[i]));
            }
        }
    }

    void search(const row& pairs, best_links& best) override {
        const row others = without_listed(
            pairs, [&](vertex_id v, double score) { best.offer({pairs.source, v}, score); });
        if (best.floor() <= first_->ceiling) { rest_->search(others, best); }
    }

    void count(const row& pairs, ranking_tally& tally) override {
        rest_->count(without_listed(pairs, [&](vertex_id, double score) { tally.add(score); }),
                     tally);
    }

private:
    /// Visits the row's listed pairs, and returns the row without them.
    template <class Visit> row without_listed(const row& pairs, Visit visit) {
        const topology& listed = first_->pairs;
        for (std::size_t arc = listed.first_arc(pairs.source); arc < listed.end_arc(pairs.source);
             ++arc) {
            if (pairs.holds(listed.targets[arc])) {
                visit(listed.targets[arc], listed.weight(arc));
            }
        }
        skipped_.clear();
        std::ranges::set_union(pairs.skipped, listed.neighbours(pairs.source),
                               std::back_inserter(skipped_));
        return {pairs.source, skipped_, pairs.half};
    }

    const shortlist* first_;
    std::unique_ptr<row_scanner> rest_;
    std::vector<vertex_id> skipped_;
};

NETLORE_KERNEL class shortlist_engine final : public row_engine {
public:
    shortlist_engine(const shortlist& first, const row_engine& rest)
        : first_(&first), rest_(&rest) {}

    [[nodiscard]] row_plan plan() const override { return rest_->plan(); }
    void arrange(std::span<vertex_id> sources, const run_options& run) const override {
        rest_->arrange(sources, run);
    }

private:
    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::unique_ptr<row_scanner>(new shortlist_scanner(*first_, *rest_));
    }

    const shortlist* first_;
    const row_engine* rest_;
};

} // namespace netlore::detail
