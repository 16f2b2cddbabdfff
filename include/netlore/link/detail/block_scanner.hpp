#pragma once

#include <netlore/link/detail/scorer.hpp>
#include <netlore/numeric/detail/lanes.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

/// The scores of a whole row. A target that is not listed scores 0.
struct scored_row {
    std::span<const vertex_id> targets;
    std::span<const double> scores;

    /// Targets whose positive scores may have underflowed, and an upper bound on each. They are
    /// listed above with a score of 0.
    std::span<const vertex_id> tiny = {};
    std::span<const double> bounds = {};
};

/// The base of the scanners that compute whole rows. It searches and tallies for them.
class block_scanner : public row_scanner {
public:
    explicit block_scanner(std::size_t vertex_count) : hidden_(vertex_count) {}

    void search(const row& pairs, best_links& best) final {
        const auto offer = [&](vertex_id v, double score) {
            if (!(score < best.floor()) && hidden_[v] == 0) {
                best.offer(pairs.ends_with(v), score);
            }
        };
        visit_row(pairs, offer, [&](double bound) { return bound >= best.floor(); }, [](double) {});
    }

    void count(const row& pairs, ranking_tally& tally) final {
        const auto add = [&](vertex_id v, double score) {
            if (score != 0 && hidden_[v] == 0) { tally.add(score); }
        };
        const auto matters = [&](double bound) {
            return tally.tells_apart(std::numeric_limits<double>::min(), bound);
        };
        visit_row(pairs, add, matters, [&](double bound) { tally.add(bound); });
    }

private:
    /// The row of a source of the loaded block. A half row lists each pair from one end only.
    virtual scored_row row_of(vertex_id source) = 0;

    /// A tiny score is slow to compute exactly, so that is done only if `matters(bound)`.
    template <class Visit, class Matters, class VisitBound>
    void visit_row(const row& pairs, Visit visit, Matters matters, VisitBound visit_bound) {
        hide(pairs, 1);
        const scored_row found = row_of(pairs.source);
        for (std::size_t i = 0; i < found.targets.size(); ++i) {
            visit(found.targets[i], found.scores[i]);
        }

        std::vector<vertex_id> needed;
        for (std::size_t i = 0; i < found.tiny.size(); ++i) {
            if (hidden_[found.tiny[i]] != 0) { continue; }
            if (matters(found.bounds[i])) {
                needed.push_back(found.tiny[i]);
            } else {
                visit_bound(found.bounds[i]);
            }
        }
        if (!needed.empty()) {
            std::vector<double> exact(needed.size());
            score(pairs.source, needed, exact);
            for (std::size_t i = 0; i < needed.size(); ++i) { visit(needed[i], exact[i]); }
        }
        hide(pairs, 0);
    }

    void hide(const row& pairs, std::uint8_t flag) {
        hidden_[pairs.source] = flag;
        for (const vertex_id v : pairs.skipped) { hidden_[v] = flag; }
    }

    id_vector<std::uint8_t> hidden_;
};

inline row_plan plan_in_blocks(std::size_t block, double row_cost) {
    constexpr double worth_a_thread = 1e5;
    const auto blocks = static_cast<std::size_t>(
        1 + (worth_a_thread / (row_cost + 1) / static_cast<double>(block)));
    return {.grain = blocks * block, .block = block, .row_cost = row_cost};
}

/// The lane of `source` in a block.
inline std::ptrdiff_t lane_of(std::span<const vertex_id> block, vertex_id source) {
    return std::ranges::find(block, source) - block.begin();
}

} // namespace netlore::detail
