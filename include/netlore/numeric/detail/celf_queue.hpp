#pragma once

#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

/// The queue of lazy greedy selection (Leskovec et al. 2007). An item's gain only falls as others
/// are chosen, so an old gain is a bound, and is worked out again only if it is the highest.
class celf_queue {
public:
    struct entry {
        std::int64_t gain = 0;
        std::uint32_t item = 0;
        std::uint32_t chosen_then = 0; ///< how many items had been chosen when the gain was found
    };

    NETLORE_KERNEL explicit celf_queue(std::vector<entry> entries) : heap_(std::move(entries)) {
        std::ranges::make_heap(heap_, worse);
    }

    /// Chooses the item with the highest gain; the lowest item wins a tie. `refresh(entries)` must
    /// recompute the gains of the entries, of which it gets up to `batch` at a time.
    template <class Refresh> entry choose(std::size_t batch, Refresh refresh) {
        const entry best = pop_best(batch, refresh);
        ++chosen_;
        return best;
    }

    /// The `count` highest present gains, or all of them, in falling order.
    template <class Refresh> std::vector<entry> peek(std::size_t count, Refresh refresh) {
        std::vector<entry> best;
        while (best.size() < count && !heap_.empty()) { best.push_back(pop_best(1, refresh)); }
        push(best);
        return best;
    }

private:
    static bool worse(const entry& a, const entry& b) {
        return a.gain != b.gain ? a.gain < b.gain : a.item > b.item;
    }

    NETLORE_KERNEL entry pop() {
        std::ranges::pop_heap(heap_, worse);
        const entry top = heap_.back();
        heap_.pop_back();
        return top;
    }

    NETLORE_KERNEL void push(std::span<const entry> entries) {
        for (const entry& e : entries) {
            heap_.push_back(e);
            std::ranges::push_heap(heap_, worse);
        }
    }

    template <class Refresh> entry pop_best(std::size_t batch, Refresh& refresh) {
        while (heap_.front().chosen_then != chosen_) {
            stale_.clear();
            while (stale_.size() < batch && !heap_.empty() &&
                   heap_.front().chosen_then != chosen_) {
                stale_.push_back(pop());
                stale_.back().chosen_then = chosen_;
            }
            refresh(std::span(stale_));
            push(stale_);
        }
        return pop();
    }

    std::vector<entry> heap_;
    std::vector<entry> stale_;
    std::uint32_t chosen_ = 0;
};

} // namespace netlore::detail
