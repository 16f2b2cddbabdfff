#pragma once

// Runs a process in many worlds, on many threads.

#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/spread/detail/world_draws.hpp>
#include <netlore/spread/monte_carlo.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace netlore::detail {

/// Sums final sizes as integers, so that the order of the runs cannot matter.
class size_tally {
public:
    void add(std::uint64_t size) {
        sum_ += size;
        squares_.add_units(size * size);
    }

    void operator+=(const size_tally& other) {
        sum_ += other.sum_;
        squares_ += other.squares_;
    }

    [[nodiscard]] std::uint64_t sum() const { return sum_; }

    [[nodiscard]] spread_estimate estimate(std::size_t runs) const {
        const auto count = static_cast<double>(runs);
        const double mean = static_cast<double>(sum_) / count;
        const double squared_deviations =
            std::max(0.0, squares_.units() - (mean * static_cast<double>(sum_)));
        return {.mean = mean,
                .error = std::sqrt(fraction(squared_deviations, count * (count - 1))),
                .runs = static_cast<std::int64_t>(runs)};
    }

private:
    std::uint64_t sum_ = 0;
    exact_sum squares_;
};

/// Names the first `count` worlds of `seed`. The other members only serve to estimate the cost.
struct run_plan {
    std::uint64_t seed = 1;
    std::size_t count = 0;
    std::size_t outbreaks = 1; ///< about how many outbreaks are simulated in each world
    std::span<const vertex_id> typical_seeds = {}; ///< if empty, outbreaks start at single vertices
};

/// The vertices and arcs that an outbreak reads if it reaches the whole graph; at least 1.
inline std::size_t max_outbreak_work(const process& model) {
    return model.graph().vertex_count() + model.graph().arc_count() + 1;
}

/// Refuses the runs if a few trial outbreaks show that they would take hours.
NETLORE_KERNEL void check_outbreaks(const process& model, const run_plan& runs);

/// The final sizes from each vertex as the only seed.
NETLORE_KERNEL std::vector<size_tally> tally_each_source(const process& model, run_plan runs,
                                                         const run_options& run);

/// Calls `observe(simulator, world, tally)` for each world or, if it takes a span of worlds, for
/// each batch. Each thread has its own `tally`, which starts as a copy of `blank`. Returns the
/// tallies merged by `merge(into, from)`.
template <class Tally, class Observe, class Merge>
Tally monte_carlo(const process& model, const run_plan& runs, const run_options& run,
                  const Tally& blank, Observe observe, Merge merge) {
    struct runner {
        std::unique_ptr<simulator> simulation;
        Tally tally;
    };
    check_outbreaks(model, runs);
    constexpr bool one_by_one = std::invocable<Observe, simulator&, world, Tally&>;
    const std::size_t width = one_by_one ? 1 : model.batch_width();
    const std::size_t grain = 4 * light_grain / max_outbreak_work(model) / runs.outbreaks;
    auto runners = parallel_for(
        {.count = runs.count, .grain = width * (1 + (grain / width)), .task = "simulating"}, run,
        [&] { return runner{model.make_simulator(), blank}; },
        [&](runner& mine, slice some) {
            std::array<world, widest_batch> batch = {};
            for (std::size_t first = some.first; first < some.last; first += width) {
                const std::size_t count = std::min(width, some.last - first);
                for (std::size_t i = 0; i < count; ++i) {
                    batch[i] = world_of(runs.seed, first + i);
                }
                if constexpr (one_by_one) {
                    observe(*mine.simulation, batch[0], mine.tally);
                } else {
                    observe(*mine.simulation, std::span<const world>(batch.data(), count),
                            mine.tally);
                }
            }
        });
    for (std::size_t i = 1; i < runners.size(); ++i) { merge(runners[0].tally, runners[i].tally); }
    return std::move(runners[0].tally);
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/spread/detail/monte_carlo_driver.ipp>
#endif
