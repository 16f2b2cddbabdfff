#include <netlore/link/detail/best_links.hpp>
#include <netlore/numeric/detail/score_scale.hpp>

#include <algorithm>

namespace netlore::detail {

inline constexpr auto ranks_before = [](const ranked_link& a, const ranked_link& b) {
    return a.before(b);
};

NETLORE_KERNEL void best_links::absorb(const best_links& other) {
    for (const ranked_link& link : other.heap_) {
        if (would_take(link)) { insert(link); }
    }
}

// Few offers get this far, so it stays out of the loops that make them.
NETLORE_KERNEL [[gnu::noinline]] void best_links::consider(const ranked_link link) {
    check_score(link.score);
    if (link.score != 0 && would_take(link) && allows(link.ends)) { insert(link); }
}

NETLORE_KERNEL void best_links::insert(const ranked_link& link) {
    if (heap_.size() < k_) {
        heap_.push_back(link);
        if (heap_.size() < k_) { return; }
        std::ranges::make_heap(heap_, ranks_before);
    } else {
        replace_worst(link);
    }
    floor_ = lowest_tie(lowest_tie(heap_.front().score));
}

// This sifts once, where pop_heap and push_heap would sift twice.
NETLORE_KERNEL void best_links::replace_worst(const ranked_link& link) {
    std::size_t hole = 0;
    for (std::size_t child = 1; child < k_; child = (2 * hole) + 1) {
        if (child + 1 < k_ && heap_[child].before(heap_[child + 1])) { ++child; }
        if (!link.before(heap_[child])) { break; }
        heap_[hole] = heap_[child];
        hole = child;
    }
    heap_[hole] = link;
}

NETLORE_KERNEL void best_links::sort_best_first() { std::ranges::sort(heap_, ranks_before); }

} // namespace netlore::detail
