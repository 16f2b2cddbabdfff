#pragma once

#include <netlore/support/run_options.hpp>

#include <concepts>
#include <cstdint>
#include <limits>
#include <vector>

namespace netlore {

struct minimize_options {
    double target = -std::numeric_limits<double>::infinity(); ///< stop at a value this low
    std::int64_t patience = 0; ///< stop after so many iterations without a gain; 0 never does
    std::uint64_t seed = 1;
    int threads = 1; ///< with more, the objective is called from all of them at once
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

template <std::regular Coordinate> struct optimum {
    std::vector<Coordinate> point;
    double value = std::numeric_limits<double>::infinity();
    std::vector<double> history; ///< the best value at the start and after each iteration
};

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

} // namespace netlore
