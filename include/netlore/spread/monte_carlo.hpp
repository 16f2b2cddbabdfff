#pragma once

// The options and results of Monte Carlo simulation.

#include <netlore/support/run_options.hpp>

#include <cstdint>

namespace netlore {

struct spread_options {
    std::int64_t runs = 1000;
    std::uint64_t seed = 1;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// The expected final number of vertices reached, seeds included.
struct spread_estimate {
    double mean = 0;
    double error = 0; ///< the standard error of `mean`; 0 after a single run
    std::int64_t runs = 0;

    friend bool operator==(const spread_estimate&, const spread_estimate&) = default;
};

/// The mean numbers of vertices in each state after one step. Under the cascade and threshold
/// models, `infected` are those that the step made active.
struct spread_step {
    double susceptible = 0;
    double infected = 0;
    double recovered = 0;

    [[nodiscard]] double reached() const { return infected + recovered; }
};

} // namespace netlore
