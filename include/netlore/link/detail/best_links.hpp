#pragma once

#include <netlore/graph/detail/ids.hpp>
#include <netlore/numeric/detail/ties.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <functional>
#include <limits>
#include <type_traits>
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

/// Says which pairs may be proposed. An empty filter allows all.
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

    NETLORE_KERNEL void absorb(const best_links& other);

    /// Returns `convert(link)` for the links, best first, and starts afresh.
    template <class Convert> auto take(Convert convert) {
        sort_best_first();
        std::vector<std::remove_cvref_t<decltype(convert(heap_.front()))>> links;
        links.reserve(heap_.size());
        for (const ranked_link& link : heap_) { links.push_back(convert(link)); }
        heap_.clear();
        floor_ = no_floor;
        return links;
    }

private:
    static constexpr double no_floor = -std::numeric_limits<double>::infinity();

    NETLORE_KERNEL void consider(ranked_link link);
    NETLORE_KERNEL void insert(const ranked_link& link);
    NETLORE_KERNEL void replace_worst(const ranked_link& link);
    NETLORE_KERNEL void sort_best_first();

    std::size_t k_;
    const id_filter* allowed_;
    std::vector<ranked_link> heap_; ///< once full, a heap with the worst on top
    double floor_ = no_floor;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/best_links.ipp>
#endif
