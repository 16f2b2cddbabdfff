#pragma once

#include <netlore/numeric/tau_variant.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Items in groups of tied scores, numbered from the best.
struct ranking {
    std::vector<std::size_t> group_of;
    std::vector<std::size_t> starts; ///< how many items beat each group; then the number of items

    template <std::ranges::input_range Scores> explicit ranking(const Scores& scores) {
        std::vector<double> values;
        if constexpr (std::ranges::sized_range<const Scores>) {
            values.reserve(std::ranges::size(scores));
        }
        for (const auto score : scores) { values.push_back(static_cast<double>(score)); }
        group_ties(values);
    }

    [[nodiscard]] std::size_t size() const { return group_of.size(); }
    [[nodiscard]] std::size_t groups() const { return starts.size() - 1; }
    [[nodiscard]] std::size_t group_size(std::size_t g) const { return starts[g + 1] - starts[g]; }

    NETLORE_KERNEL [[nodiscard]] std::uint64_t untied_pairs() const;

    /// The items from the best down. Tied items keep their order.
    NETLORE_KERNEL [[nodiscard]] std::vector<std::size_t> order() const;

    /// The first k of `order()`, or all if there are fewer.
    NETLORE_KERNEL [[nodiscard]] std::vector<std::size_t> top(std::size_t k) const;

    /// The item's mid-rank, from 0: the mean of the places of its group.
    [[nodiscard]] double mean_place(std::size_t item) const {
        return static_cast<double>(starts[group_of[item]] + starts[group_of[item] + 1] - 1) / 2;
    }

    /// The item's chance to be among the best k if ties are broken at random.
    NETLORE_KERNEL [[nodiscard]] double share_of_top(std::size_t item, std::size_t k) const;

private:
    NETLORE_KERNEL void group_ties(std::span<const double> scores);
};

NETLORE_KERNEL double kendall_tau(const ranking& x, const ranking& y, tau_variant variant);

NETLORE_KERNEL double monotonicity(const ranking& x);

NETLORE_KERNEL double top_overlap(const ranking& x, const ranking& y, std::size_t k);

/// Two `vertex_map`s must list the same vertices. Other ranges have none to compare.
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

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/numeric/detail/ranking.ipp>
#endif
