#pragma once

// The searches behind `minimize` and `minimize_subset`. Only the loop that moves the salps is
// compiled for each pair of steps.

#include <netlore/numeric/minimize_options.hpp>
#include <netlore/numeric/salp_swarm.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

class salp_chain;

/// A `salp_swarm` without the types of its steps.
struct erased_swarm {
    std::int64_t salps = 0;
    std::int64_t iterations = 0;
    std::function<void(salp_chain&, std::int64_t iteration, random_stream&)> move;
};

/// The positions of the salps, and of the food: the best position so far.
class salp_chain {
public:
    /// Scatters the salps uniformly within the bounds.
    NETLORE_KERNEL salp_chain(const erased_swarm& swarm, std::span<const interval> bounds,
                              random_stream& random);

    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] std::span<const double> position(std::size_t salp) const {
        return std::span(positions_).subspan(salp * bounds_.size(), bounds_.size());
    }

    NETLORE_KERNEL void place_food_at(std::size_t salp);

    /// Moves every salp once, from the first to the last.
    template <class Leader, class Follower>
    void move(const salp_swarm<Leader, Follower>& swarm, std::int64_t iteration,
              random_stream& random) {
        const double time =
            4 * static_cast<double>(iteration) / static_cast<double>(swarm.iterations);
        const double reach = 2 * std::exp(-time * time);
        const std::size_t dimensions = bounds_.size();
        for (std::size_t salp = 0; salp < size_; ++salp) {
            double* const x = positions_.data() + (salp * dimensions);
            const double* const ahead = salp == 0 ? x : x - dimensions;
            for (std::size_t j = 0; j < dimensions; ++j) {
                const salp_move from{x[j], ahead[j], food_[j], bounds_[j], reach};
                const double to =
                    2 * salp < size_ ? swarm.leader(from, random) : swarm.follower(from, random);
                x[j] = std::clamp(to, bounds_[j].lower, bounds_[j].upper);
            }
        }
    }

private:
    std::span<const interval> bounds_;
    std::size_t size_;
    std::vector<double> positions_;
    std::vector<double> food_;
};

/// The result refers to `swarm`.
template <class Leader, class Follower>
erased_swarm erased(const salp_swarm<Leader, Follower>& swarm) {
    return {swarm.salps, swarm.iterations,
            [&swarm](salp_chain& chain, std::int64_t iteration, random_stream& random) {
                chain.move(swarm, iteration, random);
            }};
}

/// A list of distinct items, with a membership test in O(1).
NETLORE_KERNEL class distinct_list {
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

    /// With this chance, replaces a random entry by an item that is not in the list.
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

NETLORE_KERNEL std::vector<std::vector<std::size_t>>
random_subsets(std::size_t count, std::size_t items, std::size_t k, random_stream& random);

NETLORE_KERNEL void check_subsets(const subsets& space);

template <class Coordinate>
using erased_objective = std::function<double(const std::vector<Coordinate>&)>;

NETLORE_KERNEL optimum<double> search_box(const erased_objective<double>& objective,
                                          std::span<const interval> bounds,
                                          const erased_swarm& swarm,
                                          const minimize_options& options);

NETLORE_KERNEL optimum<std::size_t> search_subsets(const erased_objective<std::size_t>& objective,
                                                   const subsets& space, const erased_swarm& swarm,
                                                   const minimize_options& options);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/numeric/detail/swarm_search.ipp>
#endif
