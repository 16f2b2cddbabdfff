#pragma once

// The interface of every fitted predictor, on which queries and evaluation are built. There is one
// virtual call for each row of the score matrix: the loops within a row are compiled for each
// predictor, and everything around them only once.

#include <netlore/graph/detail/topology.hpp>
#include <netlore/link/detail/best_links.hpp>
#include <netlore/link/feature_weight.hpp>
#include <netlore/numeric/ranking_tally.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/run.hpp>

#include <algorithm>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// The pairs of `source` with every other vertex but the `skipped`, which are ascending.
struct row {
    vertex_id source;
    std::span<const vertex_id> skipped;

    /// In a half row each pair occurs once over all rows: in that of its earlier vertex, unless the
    /// engine orders the rows otherwise.
    bool half = false;

    [[nodiscard]] id_pair ends_with(vertex_id v) const {
        return half ? ordered(source, v) : id_pair{source, v};
    }

    [[nodiscard]] vertex_id first_target() const { return id_at(half ? index_of(source) + 1 : 0); }
    [[nodiscard]] bool holds(vertex_id v) const {
        return v >= first_target() && v != source && !std::ranges::binary_search(skipped, v);
    }
};

/// Computes rows for one thread, and owns the scratch space for that.
class row_scanner {
public:
    row_scanner() = default;
    row_scanner(const row_scanner&) = delete;
    row_scanner& operator=(const row_scanner&) = delete;
    virtual ~row_scanner() = default;

    /// Names the sources of the next calls, and whether their rows will be half rows. The span must
    /// outlive those calls.
    virtual void load(std::span<const vertex_id> /*sources*/, bool /*half*/) {}

    virtual void score(vertex_id source, std::span<const vertex_id> targets,
                       std::span<double> scores) = 0;

    /// Scores every loaded source against the same targets, row after row. If a source is among
    /// the targets, its score with itself is meaningless.
    virtual void score_block(std::span<const vertex_id> sources, std::span<const vertex_id> targets,
                             std::span<double> scores) {
        for (const vertex_id u : sources) {
            const auto before =
                static_cast<std::size_t>(std::ranges::find(targets, u) - targets.begin());
            score(u, targets.first(before), scores.first(before));
            if (before < targets.size()) {
                scores[before] = 0;
                score(u, targets.subspan(before + 1),
                      scores.subspan(before + 1, targets.size() - before - 1));
            }
            scores = scores.subspan(targets.size());
        }
    }

    /// Offers `best` every pair of the row that it might take.
    virtual void search(const row& pairs, best_links& best) = 0;

    /// Adds the row's scores to `tally`, and may leave out those that are 0.
    virtual void count(const row& pairs, ranking_tally& tally) = 0;

    /// Lets a scanner whose rows are slow use threads, and be cancelled, within a row.
    [[nodiscard]] const run_options& run() const { return run_; }
    void run_with(run_options run) { run_ = std::move(run); }

private:
    run_options run_;
};

/// How an engine's rows are best scheduled, and what they cost in rough nanoseconds on one core.
struct row_plan {
    std::size_t grain = 1; ///< rows worth handing to a thread; a multiple of `block`
    std::size_t block = 1; ///< rows that a scanner loads together
    double row_cost = 0;   ///< 0 if even all rows together are never too much work
    double pair_cost = 0;  ///< the cost of each pair, on top of that of its row

    /// The cost of scoring every pair.
    [[nodiscard]] double whole_cost(std::size_t vertices) const {
        const auto n = static_cast<double>(vertices);
        return n * (row_cost + (pair_cost * n / 2));
    }
};

inline void check_within_reach(double nanoseconds) {
    check_work(nanoseconds, "this index",
               "ask about single vertices with katz or rwr, or use ra, or srw with a hub limit");
}

/// One way to compute rows.
class row_engine {
public:
    row_engine() = default;
    row_engine(const row_engine&) = delete;
    row_engine& operator=(const row_engine&) = delete;
    virtual ~row_engine() = default;

    [[nodiscard]] virtual row_plan plan() const = 0;

    /// Puts ascending sources into the order in which their rows should be asked for.
    virtual void arrange(std::span<vertex_id> /*sources*/, const run_options& /*run*/) const {}

    /// A scanner takes O(n) to set up, so one that finished its work is kept for the next question.
    NETLORE_KERNEL [[nodiscard]] std::unique_ptr<row_scanner> borrow_scanner(run_options run) const;
    NETLORE_KERNEL void give_back(std::unique_ptr<row_scanner> scanner) const;

private:
    [[nodiscard]] virtual std::unique_ptr<row_scanner> make_scanner() const = 0;

    mutable std::mutex idle_mutex_;
    mutable std::vector<std::unique_ptr<row_scanner>> idle_;
};

class scorer {
public:
    scorer() = default;
    scorer(const scorer&) = delete;
    scorer& operator=(const scorer&) = delete;
    virtual ~scorer() = default;

    /// The fastest engine for this number of rows.
    [[nodiscard]] virtual const row_engine& engine_for(std::size_t rows) const = 0;

    /// Calls `use(scanner)` with the full row of `source` loaded.
    template <class Use>
    void with_row(const vertex_id source, const run_options& run, Use use) const {
        const row_engine& engine = engine_for(1);
        auto scanner = engine.borrow_scanner(run);
        scanner->load({&source, 1}, false);
        use(*scanner);
        engine.give_back(std::move(scanner));
    }

    /// Whether one pair costs much less than its row.
    [[nodiscard]] virtual bool scores_singly() const { return false; }

    [[nodiscard]] virtual double score(id_pair pair) const {
        const id_pair ends = ordered(pair.u, pair.v);
        double value = 0;
        with_row(ends.u, on_this_thread(),
                 [&](row_scanner& scanner) { scanner.score(ends.u, {&ends.v, 1}, {&value, 1}); });
        return value;
    }

    /// Tallies every pair that `known` does not link, if there is a faster way than by rows.
    virtual bool count_at_once(const topology& /*known*/, ranking_tally& /*tally*/) const {
        return false;
    }

    /// Which index this is and why, if netlore chose it.
    [[nodiscard]] virtual std::string_view choice() const { return {}; }
    [[nodiscard]] virtual std::span<const feature_weight> importance() const { return {}; }

    /// Cheaper scorers that generate candidates. If there are any, a search of the whole graph only
    /// re-ranks their best links.
    [[nodiscard]] virtual std::vector<std::shared_ptr<const scorer>>
    proposers(const run_options& /*run*/) const {
        return {};
    }
};

using shared_scorer = std::shared_ptr<const scorer>;

/// A scorer that has a formula for one pair, and one way to compute rows.
class direct_scorer : public scorer, public row_engine {
public:
    [[nodiscard]] const row_engine& engine_for(std::size_t /*rows*/) const final { return *this; }
    [[nodiscard]] bool scores_singly() const final { return true; }
};

/// Calls `visit(v)` for each vertex that the row holds, in ascending order.
template <class Visit>
void for_each_target(const row& pairs, std::size_t vertex_count, Visit visit) {
    auto skipped = std::ranges::lower_bound(pairs.skipped, pairs.first_target());
    for (const vertex_id v : id_range{index_of(pairs.first_target()), vertex_count}) {
        if (skipped != pairs.skipped.end() && *skipped == v) {
            ++skipped;
        } else if (v != pairs.source) {
            visit(v);
        }
    }
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/scorer.ipp>
#endif
