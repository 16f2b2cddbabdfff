#pragma once

#include <netlore/graph/vertex_id.hpp>
#include <netlore/numeric/detail/score_scale.hpp>
#include <netlore/numeric/detail/ties.hpp>

#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

struct ranked_link {
    double score;
    id_pair ends;

    /// Higher scores first, and ties in vertex order.
    [[nodiscard]] bool before(const ranked_link& other) const {
        const double key = tie_key(score);
        const double other_key = tie_key(other.score);
        return key != other_key ? key > other_key : pair_key{}(ends) < pair_key{}(other.ends);
    }
};

/// Empty allows every pair.
using id_filter = std::function<bool(id_pair)>;

/// Keeps the k best of the links offered to it. The result does not depend on their order.
class best_links {
public:
    /// k must be positive.
    best_links(std::size_t k, const id_filter& allowed) : k_(k), allowed_(&allowed) {}

    [[nodiscard]] std::size_t capacity() const { return k_; }
    [[nodiscard]] bool allows(id_pair ends) const { return !*allowed_ || (*allowed_)(ends); }

    /// Nothing below this score can enter.
    [[nodiscard]] double floor() const { return floor_; }

    [[nodiscard]] bool would_take(const ranked_link& link) const {
        return !(link.score < floor_) && (heap_.size() < k_ || link.before(heap_.front()));
    }

    /// A score of 0 is no evidence of a link, and is passed over.
    void offer(id_pair ends, double score) {
        if (!(score < floor_)) { consider({score, ends}); }
    }

    void absorb(const best_links& other) {
        for (const ranked_link& link : other.heap_) {
            if (would_take(link)) { insert(link); }
        }
    }

    /// Returns `convert(link)` for the links, best first, and starts afresh.
    template <class Convert> auto take(Convert convert) {
        std::ranges::sort(heap_, better);
        std::vector<std::remove_cvref_t<decltype(convert(heap_.front()))>> links;
        links.reserve(heap_.size());
        for (const ranked_link& link : heap_) { links.push_back(convert(link)); }
        heap_.clear();
        floor_ = no_floor;
        return links;
    }

private:
    static constexpr double no_floor = -std::numeric_limits<double>::infinity();
    static constexpr auto better = [](const ranked_link& a, const ranked_link& b) {
        return a.before(b);
    };

    [[gnu::noinline]] void consider(const ranked_link link) {
        check_score(link.score);
        if (link.score != 0 && would_take(link) && allows(link.ends)) { insert(link); }
    }

    void insert(const ranked_link& link) {
        if (heap_.size() < k_) {
            heap_.push_back(link);
            if (heap_.size() < k_) { return; }
            std::ranges::make_heap(heap_, better);
        } else {
            replace_worst(link);
        }
        floor_ = lowest_tie(lowest_tie(heap_.front().score));
    }

    /// One sift instead of the two of pop_heap and push_heap.
    void replace_worst(const ranked_link& link) {
        std::size_t hole = 0;
        for (std::size_t child = 1; child < k_; child = (2 * hole) + 1) {
            if (child + 1 < k_ && heap_[child].before(heap_[child + 1])) { ++child; }
            if (!link.before(heap_[child])) { break; }
            heap_[hole] = heap_[child];
            hole = child;
        }
        heap_[hole] = link;
    }

    std::size_t k_;
    const id_filter* allowed_;
    std::vector<ranked_link> heap_; ///< once full, a heap with the worst on top
    double floor_ = no_floor;
};

} // namespace netlore::detail
