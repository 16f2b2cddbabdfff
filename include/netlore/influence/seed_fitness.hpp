#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace netlore {

/// `fit(problem, pool)` returns a function of `pool_places` that is higher for better seeds. It is
/// called on one thread. If it also has `learn(std::vector<pool_places>)`, it is shown the best
/// sets after each round of the search.
template <class Fitness, class Vertex>
concept seed_fitness = requires(const Fitness& fitness, const seed_problem<Vertex>& problem,
                                const std::vector<Vertex>& pool, const pool_places& set) {
    { fitness.fit(problem, pool)(set) } -> std::convertible_to<double>;
};

/// The mean spread over `runs` simulations. Uses common random numbers.
struct simulated_fitness {
    std::int64_t runs = 1000;

    template <descriptor Vertex>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        return [*this, problem, pool](const pool_places& set) {
            return problem.spread(detail::items_at(pool, set), runs);
        };
    }
};

/// Estimates the spread as n times the share of a fixed collection of reverse samples that the set
/// covers.
struct reverse_sample_fitness {
    std::int64_t samples = 128'000;
    double memory_limit = 1e9; ///< bytes; it takes fewer samples if they would not fit

    template <descriptor Vertex>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        return fit_ids(detail::bare_problem(problem), detail::seed_ids(problem.graph, pool));
    }

private:
    NETLORE_KERNEL [[nodiscard]] std::function<double(const pool_places&)>
    fit_ids(const detail::bare_problem& problem, std::span<const vertex_id> pool) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/seed_fitness.ipp>
#endif
