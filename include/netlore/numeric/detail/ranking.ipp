#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/numeric/detail/ranking.hpp>
#include <netlore/numeric/detail/ties.hpp>

#include <algorithm>
#include <cmath>

namespace netlore::detail {

NETLORE_KERNEL std::uint64_t pairs_among(std::uint64_t items) { return items * (items - 1) / 2; }

NETLORE_KERNEL void ranking::group_ties(std::span<const double> scores) {
    std::vector<std::pair<double, std::size_t>> sorted;
    sorted.reserve(scores.size());
    for (const double score : scores) {
        sorted.emplace_back(score, sorted.size());
        if (std::isnan(sorted.back().first)) { fail("score ", sorted.size(), " is NaN"); }
    }
    std::ranges::sort(sorted, [](auto a, auto b) { return a.first > b.first; });
    group_of.resize(sorted.size());
    for (std::size_t place = 0; place < sorted.size(); ++place) {
        if (place == 0 || sorted[place].first < lowest_tie(sorted[starts.back()].first)) {
            starts.push_back(place);
        }
        group_of[sorted[place].second] = starts.size() - 1;
    }
    starts.push_back(sorted.size());
}

NETLORE_KERNEL std::uint64_t ranking::untied_pairs() const {
    std::uint64_t pairs = pairs_among(size());
    for (std::size_t g = 0; g < groups(); ++g) { pairs -= pairs_among(group_size(g)); }
    return pairs;
}

NETLORE_KERNEL std::vector<std::size_t> ranking::order() const {
    std::vector<std::size_t> items(size());
    std::vector<std::size_t> next = starts;
    for (std::size_t item = 0; item < size(); ++item) { items[next[group_of[item]]++] = item; }
    return items;
}

NETLORE_KERNEL std::vector<std::size_t> ranking::top(std::size_t k) const {
    std::vector<std::size_t> best = order();
    best.resize(std::min(k, best.size()));
    return best;
}

NETLORE_KERNEL double ranking::share_of_top(std::size_t item, std::size_t k) const {
    const std::size_t g = group_of[item];
    return static_cast<double>(std::clamp(k, starts[g], starts[g + 1]) - starts[g]) /
           static_cast<double>(group_size(g));
}

/// The number of concordant pairs minus that of discordant ones. A Fenwick tree over the groups of
/// y counts the items that x ranks higher.
NETLORE_KERNEL std::int64_t concordance(const ranking& x, const ranking& y) {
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

NETLORE_KERNEL double kendall_tau(const ranking& x, const ranking& y, tau_variant variant) {
    const double pairs = variant == tau_variant::a
                             ? static_cast<double>(pairs_among(x.size()))
                             : std::sqrt(static_cast<double>(x.untied_pairs()) *
                                         static_cast<double>(y.untied_pairs()));
    return fraction(static_cast<double>(concordance(x, y)), pairs);
}

NETLORE_KERNEL double monotonicity(const ranking& x) {
    const double untied =
        fraction(static_cast<double>(x.untied_pairs()), static_cast<double>(pairs_among(x.size())));
    return untied * untied;
}

NETLORE_KERNEL double top_overlap(const ranking& x, const ranking& y, std::size_t k) {
    double shared = 0;
    for (std::size_t item = 0; item < x.size(); ++item) {
        shared += x.share_of_top(item, k) * y.share_of_top(item, k);
    }
    return fraction(shared, static_cast<double>(std::min(k, x.size())));
}

} // namespace netlore::detail
