#pragma once

// The searches behind `minimize` and `minimize_subset`. Only the loop that moves the salps is
// compiled for each pair of steps.

#include <netlore/numeric/minimize_options.hpp>
#include <netlore/numeric/salp_swarm.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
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
