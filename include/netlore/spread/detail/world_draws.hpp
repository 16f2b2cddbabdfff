#pragma once

#include <netlore/spread/detail/process.hpp>
#include <netlore/support/random.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace netlore::detail {

inline world world_of(std::uint64_t seed, std::uint64_t run) {
    return world{scramble(scramble(seed) + (run * golden_gamma))};
}

/// Output number `item` of the SplitMix64 generator that the world seeds. It needs no state, so an
/// arc or a vertex gets the same draw whenever, and from wherever, an outbreak arrives.
inline std::uint64_t draw(world w, std::uint64_t item) {
    return scramble(static_cast<std::uint64_t>(w) + (item * golden_gamma));
}

/// A world of the item's own, for when it needs more than one draw.
inline world part_of(world w, std::uint64_t item) { return world{draw(w, item)}; }

/// Uniform in (0, 1).
inline double uniform_draw(world w, std::uint64_t item) {
    return (static_cast<double>(static_cast<std::int64_t>(draw(w, item) >> 12)) + 0.5) * 0x1p-52;
}

/// The rate at which an event that has this chance in each step comes about.
inline double hazard_of(double chance) { return std::abs(std::log1p(-chance)); }

/// Calls `visit(i)` for the i below `count` whose trial succeeds, in time for the successes only.
/// `mean_gap` is one over the trials' hazard.
template <class Visit>
void for_each_success(world w, std::size_t count, double mean_gap, Visit visit) {
    for (std::size_t next = 0; next < count;) {
        const double gap = -std::log(uniform_draw(w, next)) * mean_gap;
        if (!(gap < static_cast<double>(count - next))) { return; }
        next += static_cast<std::size_t>(static_cast<std::int64_t>(gap));
        visit(next++);
    }
}

/// Picks each of k items with chance 1/k, without a logarithm. A Poisson number of darts falls on a
/// board on which each item takes so much room that it is missed with chance 1 − 1/k.
class one_in_k_darts {
public:
    one_in_k_darts() {
        double term = std::exp(-mean_darts);
        double total = 0;
        for (std::size_t count = 0; count < at_most_.size();
             term *= mean_darts / static_cast<double>(++count)) {
            at_most_[count] = static_cast<std::uint64_t>(std::ceil((total += term) * 0x1p32));
        }
        for (std::size_t k = 2; k < boards_.size(); ++k) {
            boards_[k] = 0x1p-32 * mean_darts / hazard_of(1 / static_cast<double>(k));
        }
    }

    /// Calls `visit(item, hit)` some times; a picked item has one or more calls with a hit.
    template <class Visit> void throw_at(world w, std::size_t k, Visit visit) const {
        const auto size = static_cast<double>(static_cast<std::int64_t>(k));
        const double board = k < boards_.size() ? boards_[k] : 0x1p-32 * mean_darts * (size - 0.5);
        const auto first = static_cast<std::uint64_t>(w);
        const std::uint64_t darts = k == 1 ? at_most_[0] : first >> 32; // a lone item is always hit
        const auto dart = [&](std::size_t number, std::uint64_t bits) {
            const auto item = static_cast<std::size_t>(
                static_cast<std::int64_t>(board * static_cast<std::uint32_t>(bits)));
            visit(item, static_cast<bool>(int{darts >= at_most_[number]} & int{item < k}));
        };
        // The first three are always thrown, and ignored if there are fewer.
        const std::uint64_t more = draw(w, 0);
        dart(0, first);
        dart(1, more);
        dart(2, more >> 32);
        for (std::size_t number = 3; darts >= at_most_[number]; ++number) {
            dart(number, draw(w, number));
        }
    }

private:
    static constexpr double mean_darts = 2 * std::numbers::ln2; // what k = 2 needs

    std::array<std::uint64_t, 20> at_most_ = {}; ///< the draws below which there are so many darts
    std::array<double, 256> boards_ = {};        ///< beyond these, 1 / hazard is k − ½ to 10⁻⁶
};

} // namespace netlore::detail
