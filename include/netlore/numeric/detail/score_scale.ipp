#include <netlore/numeric/detail/score_scale.hpp>

#include <algorithm>
#include <numeric>

namespace netlore::detail {

NETLORE_KERNEL score_scale::score_scale(std::span<const double> positives) {
    if (positives.size() > std::numeric_limits<std::int32_t>::max()) {
        fail<too_large>("at most 2³¹ − 1 positives can be ranked, not ", positives.size());
    }
    for (const double score : positives) { check_score(score); }
    std::vector<double> sorted(positives.begin(), positives.end());
    std::ranges::sort(sorted);
    for (const double score : sorted) {
        if (cuts_.empty() || score >= cuts_.back()) {
            cuts_.push_back(std::max(lowest_tie(score), cuts_.empty() ? -infinity : cuts_.back()));
            cuts_.push_back(0);
            group_sizes_.push_back(0);
        }
        cuts_.back() = std::nextafter(highest_tie(score), infinity);
        ++group_sizes_.back();
    }
    build_lookup_table();
    cuts_.insert(cuts_.end(), {infinity, infinity});
}

NETLORE_KERNEL void score_scale::build_lookup_table() {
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

} // namespace netlore::detail
