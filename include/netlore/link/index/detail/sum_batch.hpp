#pragma once

#include <netlore/link/index/detail/bound_index.hpp>
#include <netlore/support/detail/memory.hpp>

#include <limits>

namespace netlore::detail {

/// Collects the sums of one row, so that the index finishes them all in one call.
class sum_batch {
public:
    /// Calls `visit(v, score)` for the sums above `cutoff`. `produce(emit)` must call `emit(v,
    /// sum)` at most `most` times. An index without a `finish` needs no batch, and skips the
    /// cutoff.
    template <class Produce, class Visit>
    void score(const bound_index& index, vertex_id source, std::size_t most, double cutoff,
               Produce produce, Visit visit) {
        if (!index.traits().has_finish) { return produce(visit); }
        if (targets_.size() < most) {
            targets_.resize(2 * most);
            sums_.resize(2 * most);
        }
        vertex_id* const targets = targets_.data();
        double* const sums = sums_.data();
        std::size_t count = 0;
        produce([&](vertex_id v, double sum) {
            if (sum <= cutoff) { return; }
            targets[count] = v;
            sums[count++] = sum;
        });
        if (count == 0) { return; }
        index.finish(source, {targets, count}, {sums, count});
        for (std::size_t i = 0; i < count; ++i) { visit(targets[i], sums[i]); }
    }

private:
    buffer<vertex_id> targets_;
    buffer<double> sums_;
};

inline constexpr double no_cutoff = -std::numeric_limits<double>::infinity();

} // namespace netlore::detail
