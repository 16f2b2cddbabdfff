#pragma once

#include <netlore/numeric/minimize.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace netlore {

/// The ways to choose `k` of the items 0 to `items` − 1, and how a salp's position changes a choice
/// (Zhang, Wang & Wang): it trades entry j with the best list where w1 · sigmoid(x_j) > w2.
struct subsets {
    std::int64_t items = 0;
    std::int64_t k = 0;
    double mutation = 0.1; ///< the chance that a list then takes one random item
    double w1 = 1.4;
    double w2 = 0.8;
    std::vector<std::size_t> start = {}; ///< a known good choice, for the first salp
};

namespace detail {

/// A list of distinct items that knows which it holds.
class distinct_list {
public:
    explicit distinct_list(std::size_t items) : holds_(items) {}

    [[nodiscard]] const std::vector<std::size_t>& items() const { return list_; }
    [[nodiscard]] bool holds(std::size_t item) const { return holds_[item] != 0; }

    void assign(const std::vector<std::size_t>& list) {
        for (const std::size_t item : list_) { holds_[item] = 0; }
        list_ = list;
        for (const std::size_t item : list_) {
            if (item >= holds_.size() || std::exchange(holds_[item], 1) != 0) {
                fail("the starting list must hold distinct items below ", holds_.size());
            }
        }
    }

    void replace(std::size_t slot, std::size_t item) {
        holds_[std::exchange(list_[slot], item)] = 0;
        holds_[item] = 1;
    }

    void mutate(double chance, random_stream& random) {
        if (random.uniform() >= chance || list_.empty() || list_.size() == holds_.size()) {
            return;
        }
        std::size_t item = list_[0];
        while (holds(item)) { item = random.below(holds_.size()); }
        replace(random.below(list_.size()), item);
    }

private:
    std::vector<std::size_t> list_;
    std::vector<std::uint8_t> holds_;
};

inline std::vector<std::vector<std::size_t>> random_subsets(std::size_t count, std::size_t items,
                                                            std::size_t k, random_stream& random) {
    std::vector<std::size_t> all(items);
    std::iota(all.begin(), all.end(), std::size_t{0});
    std::vector<std::vector<std::size_t>> lists(count);
    for (auto& list : lists) {
        random.shuffle_front(all, k);
        list.assign(all.data(), all.data() + k);
    }
    return lists;
}

inline void check_subsets(const subsets& space) {
    checked_count(space.k, "k");
    if (space.k > space.items) {
        fail("k is ", space.k, ", but there are only ", space.items, " items");
    }
    check_probability(space.mutation, "the chance of a mutation");
    if (!(space.w2 > 0 && space.w2 < space.w1 && std::isfinite(space.w1))) {
        fail("w2 must lie between 0 and w1, not ", space.w2, " with w1 = ", space.w1);
    }
    if (!space.start.empty() && std::ssize(space.start) != space.k) {
        fail("the starting list has ", space.start.size(), " items, not ", space.k);
    }
}

inline void cross(distinct_list& a, distinct_list& b, std::span<const double> position,
                  double cut) {
    for (std::size_t j = 0; j < position.size(); ++j) {
        const std::size_t from_a = a.items()[j];
        const std::size_t from_b = b.items()[j];
        if (from_a != from_b && position[j] > cut && !a.holds(from_b) && !b.holds(from_a)) {
            a.replace(j, from_b);
            b.replace(j, from_a);
        }
    }
}

} // namespace detail

/// Looks for the list of k distinct items with the lowest `objective`, which is called on one
/// thread, and not again for a list that has not changed.
template <objective_function<std::size_t> Objective, salp_step Leader = centred_leader,
          salp_step Follower = midpoint_follower>
optimum<std::size_t> minimize_subset(Objective objective, const subsets& space,
                                     const salp_swarm<Leader, Follower>& swarm = {},
                                     const minimize_options& options = {}) {
    detail::check_subsets(space);
    const auto items = static_cast<std::size_t>(space.items);
    const std::vector bounds(static_cast<std::size_t>(space.k), interval{-1, 1});
    const double cut = -std::log((space.w1 / space.w2) - 1); // where w1 · sigmoid(x) = w2
    random_stream random(options.seed);
    detail::salp_chain chain(swarm, bounds, random);
    detail::search_record<std::size_t> record(swarm.iterations, options);
    const auto offer = [&](std::size_t salp, const std::vector<std::size_t>& list) {
        if (record.offer(list, static_cast<double>(objective(list)))) { chain.feed_at(salp); }
    };

    detail::distinct_list a(items);
    detail::distinct_list b(items);
    auto lists = detail::random_subsets(chain.size(), items, bounds.size(), random);
    a.assign(space.start);
    if (!space.start.empty()) { lists[0] = space.start; }
    for (std::size_t salp = 0; salp < chain.size(); ++salp) { offer(salp, lists[salp]); }
    while (record.goes_on()) {
        chain.move(record.iteration(), random);
        for (std::size_t salp = 0; salp < chain.size(); ++salp) {
            a.assign(record.best().point);
            b.assign(lists[salp]);
            detail::cross(a, b, chain.position(salp), cut);
            for (detail::distinct_list* const child : {&a, &b}) {
                child->mutate(space.mutation, random);
                if (child->items() != record.best().point && child->items() != lists[salp]) {
                    offer(salp, child->items());
                }
            }
            lists[salp] = b.items();
        }
    }
    return record.best();
}

} // namespace netlore
