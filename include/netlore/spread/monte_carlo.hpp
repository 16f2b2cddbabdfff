#pragma once

#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/spread/detail/world_draws.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>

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

namespace detail {

inline constexpr std::int64_t max_runs = 1'000'000'000;

inline std::size_t checked_runs(std::int64_t runs) {
    return count_between(runs, "the number of runs", 1, max_runs);
}

/// Final sizes, summed as integers, so that the order of the runs cannot matter.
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
        const double scatter = std::max(0.0, squares_.units() - (mean * static_cast<double>(sum_)));
        return {.mean = mean,
                .error = std::sqrt(fraction(scatter, count * (count - 1))),
                .runs = static_cast<std::int64_t>(runs)};
    }

private:
    std::uint64_t sum_ = 0;
    exact_sum squares_;
};

/// The first `count` worlds of a seed.
struct worlds {
    std::uint64_t seed = 1;
    std::size_t count = 0;
    std::size_t outbreaks = 1; ///< about how many are run in each
    /// Of a typical outbreak. Without any, it starts at any one vertex.
    std::span<const vertex_id> seeds = {};
};

inline constexpr double nanoseconds_an_arc = 2;
inline constexpr std::string_view fewer_runs =
    "take fewer runs; a measure or reverse sampling needs none";

inline std::size_t whole_outbreak(const process& model) {
    return model.graph().vertex_count() + model.graph().arc_count() + 1;
}

/// Refuses the runs if a few trial outbreaks show that they would take hours.
inline void check_outbreaks(const process& model, const worlds& runs) {
    constexpr std::size_t trials = 32;
    const double worst = static_cast<double>(runs.count) * static_cast<double>(runs.outbreaks) *
                         static_cast<double>(whole_outbreak(model)) * nanoseconds_an_arc;
    if (worst <= max_work) { return; }
    const std::size_t n = model.graph().vertex_count();
    const auto simulation = model.make_simulator();
    double share = 0;
    for (std::size_t i = 0; i < trials; ++i) {
        const vertex_id any = id_at(n * i / trials);
        simulation->start(world_of(runs.seed, i));
        share += static_cast<double>(
                     simulation->push(runs.seeds.empty() ? std::span(&any, 1) : runs.seeds)) /
                 static_cast<double>(n * trials);
    }
    check_work(worst * share, "the simulation", fewer_runs);
}

/// The driver. Calls `observe(simulator, world, tally)` for each world or, if it takes a span of
/// them, for each batch. `tally` is the thread's own copy of `blank`. Returns the tallies merged by
/// `merge(into, from)`.
template <class Tally, class Observe, class Merge>
Tally monte_carlo(const process& model, worlds runs, const run_options& run, const Tally& blank,
                  Observe observe, Merge merge) {
    struct runner {
        std::unique_ptr<simulator> simulation;
        Tally tally;
    };
    check_outbreaks(model, runs);
    constexpr bool singly = std::invocable<Observe, simulator&, world, Tally&>;
    const std::size_t width = singly ? 1 : model.batch_width();
    const std::size_t grain = 4 * light_grain / whole_outbreak(model) / runs.outbreaks;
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
                if constexpr (singly) {
                    observe(*mine.simulation, batch[0], mine.tally);
                } else {
                    observe(*mine.simulation, std::span(batch).first(count), mine.tally);
                }
            }
        });
    for (std::size_t i = 1; i < runners.size(); ++i) { merge(runners[0].tally, runners[i].tally); }
    return std::move(runners[0].tally);
}

} // namespace detail

} // namespace netlore
