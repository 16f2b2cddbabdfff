#pragma once

// The options and results of `ranking_judge`.

#include <netlore/numeric/tau_variant.hpp>
#include <netlore/support/run_options.hpp>

#include <cstdint>
#include <optional>

namespace netlore {

struct judge_options {
    /// By default it starts at 1000, and grows until two independent estimates agree to a τ of 0.95
    /// or more runs would take seconds.
    std::optional<std::int64_t> runs = {};
    std::int64_t top = 10; ///< the k of the top-k overlap
    tau_variant tau = tau_variant::b;
    std::uint64_t seed = 1;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// How well a ranking matches the vertices' spreading power.
struct verdict {
    double tau = 0;          ///< Kendall's rank correlation
    double overlap = 0;      ///< the share of the top k that both have in common
    double monotonicity = 0; ///< how few ties the judged ranking has; 1 if it has none
};

} // namespace netlore
