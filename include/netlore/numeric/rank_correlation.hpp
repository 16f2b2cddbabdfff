#pragma once

#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/numeric/detail/ties.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <utility>
#include <vector>

namespace netlore {

/// A number an item: a `vertex_map`, or any other range of numbers.
template <class Scores>
concept score_range = std::ranges::input_range<const Scores> &&
                      std::convertible_to<std::ranges::range_value_t<Scores>, double>;

/// Kendall's τ_b allows for ties in its denominator; τ_a divides by all pairs.
enum class tau_variant : std::uint8_t { b, a };

namespace detail {

inline std::uint64_t pairs_among(std::uint64_t items) { return items * (items - 1) / 2; }

/// Items in groups of tied scores, numbered from the best.
struct ranking {
    std::vector<std::size_t> group_of;
    std::vector<std::size_t> starts; ///< how many items beat each group; then the number of items

    template <score_range Scores> explicit ranking(const Scores& scores) {
        std::vector<std::pair<double, std::size_t>> sorted;
        for (const auto score : scores) {
            sorted.emplace_back(static_cast<double>(score), sorted.size());
            if (std::isnan(sorted.back().first)) { fail("score ", sorted.size(), " is NaN"); }
        }
        std::sort(sorted.begin(), sorted.end(), [](auto a, auto b) { return a.first > b.first; });
        group_of.resize(sorted.size());
        for (std::size_t place = 0; place < sorted.size(); ++place) {
            if (place == 0 || sorted[place].first < lowest_tie(sorted[starts.back()].first)) {
                starts.push_back(place);
            }
            group_of[sorted[place].second] = starts.size() - 1;
        }
        starts.push_back(sorted.size());
    }

    [[nodiscard]] std::size_t size() const { return group_of.size(); }
    [[nodiscard]] std::size_t groups() const { return starts.size() - 1; }
    [[nodiscard]] std::size_t group_size(std::size_t g) const { return starts[g + 1] - starts[g]; }

    [[nodiscard]] std::uint64_t untied_pairs() const {
        std::uint64_t pairs = pairs_among(size());
        for (std::size_t g = 0; g < groups(); ++g) { pairs -= pairs_among(group_size(g)); }
        return pairs;
    }

    /// The items from the best down; tied ones in their own order.
    [[nodiscard]] std::vector<std::size_t> order() const {
        std::vector<std::size_t> items(size());
        std::vector<std::size_t> next = starts;
        for (std::size_t item = 0; item < size(); ++item) { items[next[group_of[item]]++] = item; }
        return items;
    }

    /// The mean of the places, from 0, that the item shares with those it ties with.
    [[nodiscard]] double mean_place(std::size_t item) const {
        return static_cast<double>(starts[group_of[item]] + starts[group_of[item] + 1] - 1) / 2;
    }

    /// The item's chance to be among the best k if ties are broken at random.
    [[nodiscard]] double share_of_top(std::size_t item, std::size_t k) const {
        const std::size_t g = group_of[item];
        return static_cast<double>(std::clamp(k, starts[g], starts[g + 1]) - starts[g]) /
               static_cast<double>(group_size(g));
    }
};

/// Concordant less discordant pairs. A Fenwick tree counts the y of the items that x puts ahead.
inline std::int64_t concordance(const ranking& x, const ranking& y) {
    std::vector<std::int64_t> tree(y.groups() + 1);
    const auto ahead_of = [&](std::size_t group) {
        std::int64_t count = 0;
        for (std::size_t i = group; i > 0; i &= i - 1) { count += tree[i]; }
        return count;
    };
    const std::vector<std::size_t> order = x.order();
    std::int64_t balance = 0;
    for (std::size_t g = 0; g < x.groups(); ++g) {
        const auto counted = static_cast<std::int64_t>(x.starts[g]);
        for (std::size_t place = x.starts[g]; place < x.starts[g + 1]; ++place) {
            const std::size_t group = y.group_of[order[place]];
            balance += ahead_of(group) - (counted - ahead_of(group + 1));
        }
        for (std::size_t place = x.starts[g]; place < x.starts[g + 1]; ++place) {
            for (std::size_t i = y.group_of[order[place]] + 1; i < tree.size(); i += i & -i) {
                ++tree[i];
            }
        }
    }
    return balance;
}

inline double kendall_tau(const ranking& x, const ranking& y, tau_variant variant) {
    const double pairs = variant == tau_variant::a
                             ? static_cast<double>(pairs_among(x.size()))
                             : std::sqrt(static_cast<double>(x.untied_pairs()) *
                                         static_cast<double>(y.untied_pairs()));
    return fraction(static_cast<double>(concordance(x, y)), pairs);
}

inline double monotonicity(const ranking& x) {
    const double untied =
        fraction(static_cast<double>(x.untied_pairs()), static_cast<double>(pairs_among(x.size())));
    return untied * untied;
}

inline double top_overlap(const ranking& x, const ranking& y, std::size_t k) {
    double shared = 0;
    for (std::size_t item = 0; item < x.size(); ++item) {
        shared += x.share_of_top(item, k) * y.share_of_top(item, k);
    }
    return fraction(shared, static_cast<double>(std::min(k, x.size())));
}

template <class X, class Y>
void check_same_vertices([[maybe_unused]] const X& x, [[maybe_unused]] const Y& y) {
    if constexpr (requires { x.vertices()[0] == y.vertices()[0]; }) {
        if (!std::ranges::equal(x.vertices(), y.vertices())) {
            fail("the rankings are not over the same vertices in the same order");
        }
    }
}

template <class X, class Y> std::pair<ranking, ranking> rankings_of(const X& x, const Y& y) {
    std::pair both{ranking(x), ranking(y)};
    if (both.first.size() != both.second.size()) {
        fail("the rankings have ", both.first.size(), " and ", both.second.size(), " items");
    }
    check_same_vertices(x, y);
    return both;
}

} // namespace detail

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
