#pragma once

#include <netlore/numeric/detail/ties.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace netlore::detail {

inline void check_score(double score) {
    if (!std::isfinite(score)) { fail("a score is ", score, "; scores must be finite"); }
}

/// Cuts the number line at the scores of the positives. Cell 2g + 1 holds what ties with their
/// g-th lowest group of ties, and the even cells hold what lies between the groups.
class score_scale {
public:
    explicit score_scale(std::span<const double> positives) {
        if (positives.size() > std::numeric_limits<std::int32_t>::max()) {
            fail<too_large>("at most 2³¹ − 1 positives can be ranked, not ", positives.size());
        }
        std::ranges::for_each(positives, check_score);
        std::vector<double> sorted(positives.begin(), positives.end());
        std::ranges::sort(sorted);
        for (const double score : sorted) {
            if (cuts_.empty() || score >= cuts_.back()) {
                cuts_.push_back(std::max(lowest_tie(score), cuts_.empty() ? -top : cuts_.back()));
                cuts_.push_back(0);
                group_sizes_.push_back(0);
            }
            cuts_.back() = std::nextafter(highest_tie(score), top);
            ++group_sizes_.back();
        }
        build_shortcuts();
        cuts_.insert(cuts_.end(), {top, top});
    }

    [[nodiscard]] std::size_t cells() const { return (2 * group_sizes_.size()) + 1; }
    [[nodiscard]] std::span<const std::int64_t> group_sizes() const { return group_sizes_; }

    [[nodiscard]] std::size_t cell_of(double score) const {
        const std::size_t slot = slot_of(score);
        const double* const first = cuts_.data() + first_cut_[slot];
        const double* const last = cuts_.data() + first_cut_[slot + 1];
        // Most slots hold one group at most, which takes no branch; later cuts are above the score.
        const auto passed = last - first <= 2 ? static_cast<int>(first[0] <= score) +
                                                    static_cast<int>(first[1] <= score)
                                              : std::upper_bound(first, last, score) - first;
        return first_cut_[slot] + static_cast<std::size_t>(passed);
    }

private:
    static constexpr double top = std::numeric_limits<double>::infinity();

    // The bits of a positive double grow with its value, so their top part indexes a table that
    // leaves the binary search next to nothing to do.
    [[nodiscard]] std::size_t slot_of(double score) const {
        const std::int64_t bits = std::clamp(std::bit_cast<std::int64_t>(score), low_, high_);
        return static_cast<std::size_t>(bits - low_) >> shift_;
    }

    void build_shortcuts() {
        const auto normal = std::ranges::lower_bound(cuts_, std::numeric_limits<double>::min());
        if (normal != cuts_.end()) {
            low_ = std::bit_cast<std::int64_t>(*normal) - 1;
            high_ = std::bit_cast<std::int64_t>(cuts_.back());
        }
        const auto range = static_cast<std::size_t>(high_ - low_);
        while ((range >> shift_) > 8 * cuts_.size()) { ++shift_; }
        first_cut_.resize((range >> shift_) + 2);
        for (const double cut : cuts_) { ++first_cut_[slot_of(cut) + 1]; }
        std::partial_sum(first_cut_.begin(), first_cut_.end(), first_cut_.begin());
    }

    std::vector<double> cuts_;
    std::vector<std::int64_t> group_sizes_;
    std::vector<std::uint32_t> first_cut_;
    std::int64_t low_ = 0;
    std::int64_t high_ = 0;
    int shift_ = 0;
};

} // namespace netlore::detail
