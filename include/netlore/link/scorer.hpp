#pragma once

// What every fitted predictor offers to the questions and to evaluation. The calls are virtual
// once a row, so that the loops inside are compiled for each policy and everything outside only
// once.

#include <netlore/graph/topology.hpp>
#include <netlore/link/best_links.hpp>
#include <netlore/numeric/ranking_tally.hpp>

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace netlore::detail {

/// The pairs of `source` with every other vertex but the `skipped`, which are ascending.
struct row {
    vertex_id source;
    std::span<const vertex_id> skipped;
    bool half = false; ///< only later vertices, so that all rows together hold each pair once

    [[nodiscard]] vertex_id first_target() const { return id_at(half ? index_of(source) + 1 : 0); }
    [[nodiscard]] bool holds(vertex_id v) const {
        return v >= first_target() && v != source && !std::ranges::binary_search(skipped, v);
    }
};

/// One thread's means to work through rows.
class row_scanner {
public:
    row_scanner() = default;
    row_scanner(const row_scanner&) = delete;
    row_scanner& operator=(const row_scanner&) = delete;
    virtual ~row_scanner() = default;

    virtual void score(vertex_id source, std::span<const vertex_id> targets,
                       std::span<double> scores) = 0;

    /// Offers `best` every pair of the row that it might take.
    virtual void search(const row& pairs, best_links& best) = 0;

    /// Adds the row's scores to `tally`, and may leave out those that are 0.
    virtual void count(const row& pairs, ranking_tally& tally) = 0;
};

class scorer {
public:
    scorer() = default;
    scorer(const scorer&) = delete;
    scorer& operator=(const scorer&) = delete;
    virtual ~scorer() = default;

    [[nodiscard]] virtual double score(id_pair pair) const = 0;

    /// How many rows are worth handing to a thread.
    [[nodiscard]] virtual std::size_t row_grain() const = 0;

    /// Tallies every pair that `known` does not link, if there is a faster way than by rows.
    virtual bool count_at_once(const topology& /*known*/, ranking_tally& /*tally*/) const {
        return false;
    }

    /// A scanner takes O(n) to set up, so one that finished its work is kept for the next question.
    [[nodiscard]] std::unique_ptr<row_scanner> borrow_scanner() const {
        if (const std::scoped_lock lock(idle_mutex_); !idle_.empty()) {
            auto scanner = std::move(idle_.back());
            idle_.pop_back();
            return scanner;
        }
        return make_scanner();
    }

    void give_back(std::unique_ptr<row_scanner> scanner) const {
        const std::scoped_lock lock(idle_mutex_);
        idle_.push_back(std::move(scanner));
    }

private:
    [[nodiscard]] virtual std::unique_ptr<row_scanner> make_scanner() const = 0;

    mutable std::mutex idle_mutex_;
    mutable std::vector<std::unique_ptr<row_scanner>> idle_;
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
