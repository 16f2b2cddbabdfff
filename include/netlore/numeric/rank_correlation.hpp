#pragma once

#include <netlore/numeric/detail/ranking.hpp>
#include <netlore/numeric/tau_variant.hpp>
#include <netlore/support/detail/checks.hpp>

#include <concepts>
#include <cstdint>
#include <ranges>

namespace netlore {

/// One score for each item: a `vertex_map`, or any other range of numbers.
template <class Scores>
concept score_range = std::ranges::input_range<const Scores> &&
                      std::convertible_to<std::ranges::range_value_t<Scores>, double>;

/// Kendall's rank correlation in O(n log n). It is 0 if either side ties throughout.
template <score_range X, score_range Y>
double kendall_tau(const X& x, const Y& y, tau_variant variant = tau_variant::b) {
    const auto [first, second] = detail::rankings_of(x, y);
    return detail::kendall_tau(first, second, variant);
}

/// The square of the share of pairs that do not tie: 1 if all scores differ, 0 if none do.
template <score_range Scores> double monotonicity(const Scores& scores) {
    return detail::monotonicity(detail::ranking(scores));
}

/// The share of the best `k` by x that are among the best `k` by y. A tie across either cut counts
/// pro rata, as if each side broke it at random.
template <score_range X, score_range Y> double top_overlap(const X& x, const Y& y, std::int64_t k) {
    const auto [first, second] = detail::rankings_of(x, y);
    return detail::top_overlap(first, second, detail::checked_count(k, "k", 1));
}

} // namespace netlore
