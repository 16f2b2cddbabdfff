#pragma once

#include <netlore/support/detail/scramble.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <ranges>
#include <utility>

namespace netlore {

/// One of the independent streams of a seed (xoshiro256++, Blackman & Vigna 2021). Each work item
/// takes the stream with its own number, so results do not depend on the thread that runs it.
/// Unlike the standard distributions, the integer draws are the same on every platform.
class random_stream {
public:
    using result_type = std::uint64_t;

    explicit random_stream(std::uint64_t seed, std::uint64_t stream = 0) {
        std::uint64_t counter = detail::scramble(detail::scramble(seed) + stream);
        for (auto& word : state_) { word = detail::scramble(counter += detail::golden_gamma); }
    }

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

    result_type operator()() {
        auto& [a, b, c, d] = state_;
        const result_type result = std::rotl(a + d, 23) + a;
        const result_type shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    /// Uniform in [0, bound), for bound > 0.
    std::uint64_t below(std::uint64_t bound) {
        constexpr std::uint64_t word = std::uint64_t{1} << 32;
        if (bound >= word) {
            const int spare_bits = std::countl_zero(bound - 1);
            while (true) {
                if (const auto draw = (*this)() >> spare_bits; draw < bound) { return draw; }
            }
        }
        // Lemire's method: the division that removes the bias is almost never reached.
        while (true) {
            const std::uint64_t product = ((*this)() >> 32) * bound;
            const std::uint64_t remainder = product % word;
            if (remainder >= bound || remainder >= word % bound) { return product / word; }
        }
    }

    /// Uniform in [0, 1).
    double uniform() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }

    /// Exponential with mean 1.
    double exponential() { return -std::log(1 - uniform()); }

    template <std::ranges::random_access_range Range> auto pick(const Range& items) {
        return items[below(std::ranges::size(items))];
    }

    /// Moves a uniform sample of `count` items to the front, in random order.
    template <std::ranges::random_access_range Range>
    void shuffle_front(Range& items, std::size_t count) {
        const std::size_t size = std::ranges::size(items);
        for (std::size_t i = 0; i < count; ++i) { std::swap(items[i], items[i + below(size - i)]); }
    }

private:
    std::array<std::uint64_t, 4> state_{};
};

} // namespace netlore
