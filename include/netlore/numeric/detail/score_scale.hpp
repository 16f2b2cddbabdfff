#pragma once

#include <netlore/numeric/detail/ties.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

inline void check_score(double score) {
    if (!std::isfinite(score)) { fail("a score is ", score, "; scores must be finite"); }
}

/// Cuts the number line at the scores of the positives. Cell 2g + 1 holds what ties with their g-th
/// lowest group of ties, and the even cells hold what lies between the groups.
class score_scale {
public:
    NETLORE_KERNEL explicit score_scale(std::span<const double> positives);

    [[nodiscard]] std::size_t cells() const { return (2 * group_sizes_.size()) + 1; }
    [[nodiscard]] std::span<const std::int64_t> group_sizes() const { return group_sizes_; }

    [[nodiscard]] std::size_t cell_of(double score) const {
        const std::size_t slot = slot_of(score);
        const double* const first = cuts_.data() + first_cut_[slot];
        const double* const last = cuts_.data() + first_cut_[slot + 1];
        // Most slots hold at most two cuts, which are compared without a branch. Reading past the
        // slot is harmless, since later cuts lie above the score.
        const auto passed = last - first <= 2 ? static_cast<int>(first[0] <= score) +
                                                    static_cast<int>(first[1] <= score)
                                              : std::upper_bound(first, last, score) - first;
        return first_cut_[slot] + static_cast<std::size_t>(passed);
    }

private:
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    // The bits of a positive double grow with its value, so their top part indexes a look-up table
    // that narrows the binary search to a few cuts.
    [[nodiscard]] std::size_t slot_of(double score) const {
        const std::int64_t bits = std::clamp(std::bit_cast<std::int64_t>(score), low_, high_);
        return static_cast<std::size_t>(bits - low_) >> shift_;
    }

    NETLORE_KERNEL void build_lookup_table();

    std::vector<double> cuts_;
    std::vector<std::int64_t> group_sizes_;
    std::vector<std::uint32_t> first_cut_; ///< the look-up table, by slot
    std::int64_t low_ = 0;
    std::int64_t high_ = 0;
    int shift_ = 0;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/numeric/detail/score_scale.ipp>
#endif
