#pragma once

#include <netlore/numeric/salp_swarm.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace netlore {

struct minimize_options {
    double target = -std::numeric_limits<double>::infinity(); ///< stop at a value this low
    std::int64_t patience = 0; ///< stop after so many iterations without a gain; 0 never does
    std::uint64_t seed = 1;
    int threads = 1; ///< on more, the objective is called from all of them at once
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

template <std::regular Coordinate> struct optimum {
    std::vector<Coordinate> point;
    double value = std::numeric_limits<double>::infinity();
    std::vector<double> history; ///< the best value at the start and after each iteration
};

/// A function of a `std::vector<Coordinate>`, or of a span of them. It must not return NaN.
template <class Objective, class Coordinate>
concept objective_function = requires(Objective& objective, const std::vector<Coordinate>& x) {
    { objective(x) } -> std::convertible_to<double>;
};

namespace detail {

/// The best point so far, and when to stop looking for a better one.
template <class Coordinate> class search_record {
public:
    search_record(std::int64_t iterations, minimize_options options)
        : iterations_(iterations), options_(std::move(options)) {
        checked_count(options_.patience, "the patience");
    }

    [[nodiscard]] const optimum<Coordinate>& best() const { return best_; }
    [[nodiscard]] std::int64_t iteration() const { return std::ssize(best_.history); }

    /// Whether it is the new best.
    bool offer(std::span<const Coordinate> point, double value) {
        if (std::isnan(value)) { fail("the objective returned NaN"); }
        if (last_gain_ >= 0 && value >= best_.value) { return false; }
        best_.point.assign(point.begin(), point.end());
        best_.value = value;
        last_gain_ = iteration();
        return true;
    }

    /// Ends an iteration, and says whether another is due.
    bool goes_on() {
        const std::int64_t done = iteration();
        best_.history.push_back(best_.value);
        if (options_.stop.stop_requested()) { throw cancelled(); }
        if (options_.on_progress) { options_.on_progress({"moving the swarm", done, iterations_}); }
        const bool stalled = options_.patience > 0 && done - last_gain_ >= options_.patience;
        return done < iterations_ && !(best_.value <= options_.target) && !stalled;
    }

private:
    std::int64_t iterations_;
    minimize_options options_;
    optimum<Coordinate> best_;
    std::int64_t last_gain_ = -1;
};

} // namespace detail

/// Looks for the lowest value of `objective` within `bounds`, which has an interval a coordinate.
template <objective_function<double> Objective, salp_step Leader = centred_leader,
          salp_step Follower = midpoint_follower>
optimum<double> minimize(Objective objective, const std::vector<interval>& bounds,
                         const salp_swarm<Leader, Follower>& swarm = {},
                         const minimize_options& options = {}) {
    random_stream random(options.seed);
    detail::salp_chain chain(swarm, bounds, random);
    detail::search_record<double> record(swarm.iterations, options);
    std::vector<double> values(chain.size());
    while (true) {
        detail::parallel_with(
            {.count = chain.size()}, {.threads = options.threads},
            [] { return std::vector<double>(); },
            [&](std::vector<double>& x, slice salp) {
                x.assign(chain.position(salp.first).begin(), chain.position(salp.first).end());
                values[salp.first] = static_cast<double>(objective(std::as_const(x)));
            });
        for (std::size_t salp = 0; salp < chain.size(); ++salp) {
            if (record.offer(chain.position(salp), values[salp])) { chain.feed_at(salp); }
        }
        if (!record.goes_on()) { return record.best(); }
        chain.move(record.iteration(), random);
    }
}

} // namespace netlore
