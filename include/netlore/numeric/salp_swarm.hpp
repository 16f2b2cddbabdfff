#pragma once

#include <netlore/support/detail/checks.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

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

/// Within c1 half-widths of the food. For bounds centred on 0 this is the published step.
struct centred_leader {
    double operator()(const salp_move& move, random_stream& random) const {
        return move.food +
               (move.reach * (move.bounds.upper - move.bounds.lower) * (random.uniform() - 0.5));
    }
};

/// F ± c1((ub − lb)c2 + lb) as published, whose steps grow with the bounds' distance from 0.
struct published_leader {
    double operator()(const salp_move& move, random_stream& random) const {
        const auto [lower, upper] = move.bounds;
        const double step = move.reach * (((upper - lower) * random.uniform()) + lower);
        return move.food + (random.uniform() >= 0.5 ? step : -step);
    }
};

struct midpoint_follower {
    double operator()(const salp_move& move, random_stream& /*random*/) const {
        return (move.position + move.predecessor) / 2;
    }
};

/// The salp swarm algorithm (Mirjalili et al. 2017). The first half of the chain leads.
template <salp_step Leader = centred_leader, salp_step Follower = midpoint_follower>
struct salp_swarm {
    std::int64_t salps = 30;
    std::int64_t iterations = 500;
    Leader leader = {};
    Follower follower = {};
};

namespace detail {

template <class Leader, class Follower> class salp_chain {
public:
    salp_chain(const salp_swarm<Leader, Follower>& swarm, std::span<const interval> bounds,
               random_stream& random)
        : swarm_(swarm), bounds_(bounds),
          size_(checked_count(swarm.salps, "the number of salps", 1)) {
        constexpr std::size_t most_coordinates = std::size_t{1} << 28;
        count_between(swarm.iterations, "the number of iterations", 0, 1'000'000'000);
        if (size_ > most_coordinates / (bounds.size() + 8)) {
            fail<too_large>("a swarm of ", size_, " salps in ", bounds.size(),
                            " dimensions is too large");
        }
        for (const auto [lower, upper] : bounds) {
            if (!(lower <= upper && std::isfinite(4 * (upper - lower)) &&
                  std::isfinite(4 * upper))) {
                fail("bounds must be finite and in order, not ", lower, " and ", upper);
            }
        }
        for (std::size_t salp = 0; salp < size_; ++salp) {
            for (const auto [lower, upper] : bounds) {
                positions_.push_back(lower + ((upper - lower) * random.uniform()));
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] std::span<const double> position(std::size_t salp) const {
        return std::span(positions_).subspan(salp * bounds_.size(), bounds_.size());
    }

    void feed_at(std::size_t salp) { food_.assign(position(salp).begin(), position(salp).end()); }

    void move(std::int64_t iteration, random_stream& random) {
        const double time =
            4 * static_cast<double>(iteration) / static_cast<double>(swarm_.iterations);
        const double reach = 2 * std::exp(-time * time);
        const std::size_t dimensions = bounds_.size();
        for (std::size_t salp = 0; salp < size_; ++salp) {
            double* const x = positions_.data() + (salp * dimensions);
            const double* const ahead = salp == 0 ? x : x - dimensions;
            for (std::size_t j = 0; j < dimensions; ++j) {
                const salp_move from{x[j], ahead[j], food_[j], bounds_[j], reach};
                const double to =
                    2 * salp < size_ ? swarm_.leader(from, random) : swarm_.follower(from, random);
                x[j] = std::clamp(to, bounds_[j].lower, bounds_[j].upper);
            }
        }
    }

private:
    salp_swarm<Leader, Follower> swarm_;
    std::span<const interval> bounds_;
    std::size_t size_;
    std::vector<double> positions_;
    std::vector<double> food_;
};

} // namespace detail

} // namespace netlore
