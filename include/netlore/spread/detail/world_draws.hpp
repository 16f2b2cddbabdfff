#pragma once

// Counter-based random numbers: each draw is a hash of a world and the number of an item.

#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/scramble.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

namespace netlore::detail {

inline world world_of(std::uint64_t seed, std::uint64_t run) {
    return world{scramble(scramble(seed) + (run * golden_gamma))};
}

/// Output number `item` of the SplitMix64 generator that the world seeds. It needs no state, so an
/// arc or a vertex gets the same draw whenever, and from wherever, an outbreak arrives.
inline std::uint64_t draw(world w, std::uint64_t item) {
    return scramble(std::to_underlying(w) + (item * golden_gamma));
}

/// An independent world for an item that needs more than one draw.
inline world substream(world w, std::uint64_t item) { return world{draw(w, item)}; }

/// Uniform in (0, 1).
inline double uniform_draw(world w, std::uint64_t item) {
    return (static_cast<double>(static_cast<std::int64_t>(draw(w, item) >> 12)) + 0.5) * 0x1p-52;
}

/// The hazard rate −ln(1 − chance) of an event that has this chance in each step.
inline double hazard_of(double chance) { return std::abs(std::log1p(-chance)); }

/// Calls `visit(i)` for each of `count` Bernoulli trials that succeeds. It skips the failures in
/// geometric jumps, so only successes take time. `mean_gap` is one over the trials' hazard rate.
template <class Visit>
void for_each_success(world w, std::size_t count, double mean_gap, Visit visit) {
    for (std::size_t next = 0; next < count;) {
        const double gap = -std::log(uniform_draw(w, next)) * mean_gap;
        if (!(gap < static_cast<double>(count - next))) { return; }
        next += static_cast<std::size_t>(static_cast<std::int64_t>(gap));
        visit(next++);
    }
}

/// Picks each of k items independently with chance 1/k, without taking a logarithm. It runs a
/// Poisson process on an interval, in which each item has a cell so wide that it gets no point with
/// chance 1 − 1/k.
class one_in_k_sampler {
public:
    one_in_k_sampler() {
        double term = std::exp(-mean_points);
        double total = 0;
        for (std::size_t count = 0; count < cumulative_.size();
             term *= mean_points / static_cast<double>(++count)) {
            cumulative_[count] = static_cast<std::uint64_t>(std::ceil((total += term) * 0x1p32));
        }
        for (std::size_t k = 2; k < scales_.size(); ++k) {
            scales_[k] = 0x1p-32 * mean_points / hazard_of(1 / static_cast<double>(k));
        }
    }

    /// Calls `visit(item, hit)` for each point. An item is picked if it gets at least one hit.
    /// Calls without a hit must be ignored; they let the caller avoid a branch.
    template <class Visit> void sample(world w, std::size_t k, Visit visit) const {
        const auto size = static_cast<double>(static_cast<std::int64_t>(k));
        const double scale = k < scales_.size() ? scales_[k] : 0x1p-32 * mean_points * (size - 0.5);
        const auto first = std::to_underlying(w);
        // A lone item always gets one point.
        const std::uint64_t count_draw = k == 1 ? cumulative_[0] : first >> 32;
        const auto place_point = [&](std::size_t number, std::uint64_t bits) {
            const auto item = static_cast<std::size_t>(
                static_cast<std::int64_t>(scale * static_cast<std::uint32_t>(bits)));
            visit(item, static_cast<bool>(int{count_draw >= cumulative_[number]} & int{item < k}));
        };
        // The first three points are always placed, and are no hits if the count is lower.
        const std::uint64_t more = draw(w, 0);
        place_point(0, first);
        place_point(1, more);
        place_point(2, more >> 32);
        for (std::size_t number = 3; count_draw >= cumulative_[number]; ++number) {
            place_point(number, draw(w, number));
        }
    }

private:
    static constexpr double mean_points = 2 * std::numbers::ln2; // the least that covers k = 2

    /// The Poisson distribution function of the number of points, times 2³².
    std::array<std::uint64_t, 20> cumulative_ = {};
    /// The interval's length in cells for each k, over 2³². For larger k, 1 / hazard is k − ½ to
    /// within 10⁻⁶.
    std::array<double, 256> scales_ = {};
};

} // namespace netlore::detail
