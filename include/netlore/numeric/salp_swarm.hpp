#pragma once

#include <netlore/support/random.hpp>

#include <concepts>
#include <cstdint>

namespace netlore {

/// The range of one coordinate.
struct interval {
    double lower = 0;
    double upper = 1;
};

/// One coordinate of one salp, about to move.
struct salp_move {
    double position = 0;
    double predecessor = 0; ///< the new position of the salp ahead; the first salp's is its own
    double food = 0;        ///< the best position so far
    interval bounds;
    double reach = 0; ///< c1, which falls from 2 to almost 0 over the search
};

/// Gives a coordinate's new value, which is then clipped to its bounds.
template <class Step>
concept salp_step = requires(const Step& step, const salp_move& move, random_stream& random) {
    { step(move, random) } -> std::convertible_to<double>;
};

/// Moves to within c1 half-widths of the food. For bounds centred on 0 this is the published step.
struct centred_leader {
    static double operator()(const salp_move& move, random_stream& random) {
        return move.food +
               (move.reach * (move.bounds.upper - move.bounds.lower) * (random.uniform() - 0.5));
    }
};

/// F ± c1((ub − lb)c2 + lb) as published, whose steps grow with the bounds' distance from 0.
struct published_leader {
    static double operator()(const salp_move& move, random_stream& random) {
        const auto [lower, upper] = move.bounds;
        const double step = move.reach * (((upper - lower) * random.uniform()) + lower);
        return move.food + (random.uniform() >= 0.5 ? step : -step);
    }
};

/// Moves halfway to the salp ahead.
struct midpoint_follower {
    static double operator()(const salp_move& move, random_stream& /*random*/) {
        return (move.position + move.predecessor) / 2;
    }
};

/// The salp swarm algorithm (Mirjalili et al. 2017). The salps in the first half of the chain are
/// leaders, and the others followers.
template <salp_step Leader = centred_leader, salp_step Follower = midpoint_follower>
struct salp_swarm {
    std::int64_t salps = 30;
    std::int64_t iterations = 500;
    Leader leader = {};
    Follower follower = {};
};

} // namespace netlore
