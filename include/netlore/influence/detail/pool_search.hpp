#pragma once

// IM-SSA's search. A seed set is a list of indices into the pool, and the fitness is type-erased.

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <functional>
#include <vector>

namespace netlore::detail {

struct pool_search {
    std::size_t pool_size;
    std::int64_t salps;
    std::int64_t iterations;
    std::int64_t rounds;
    double mutation;
};

/// How the search evaluates a seed set.
struct set_evaluator {
    std::function<double(const pool_places&)> fitness;
    /// Retrains the fitness on the best sets of a round. Empty if the fitness does not learn.
    std::function<void(std::vector<pool_places>&)> learn;
    /// Simulates a set, to decide between the winners of the rounds.
    std::function<double(const pool_places&, std::int64_t runs)> spread;
};

/// The result refers to all three arguments.
template <class Vertex, class FitnessOf>
set_evaluator evaluator_of(const seed_problem<Vertex>& problem, const std::vector<Vertex>& pool,
                           FitnessOf& fitness_of) {
    set_evaluator evaluator;
    evaluator.fitness = [&](const pool_places& set) -> double { return fitness_of(set); };
    if constexpr (requires(std::vector<pool_places> best) { fitness_of.learn(best); }) {
        evaluator.learn = [&](std::vector<pool_places>& best) { fitness_of.learn(best); };
    }
    evaluator.spread = [&](const pool_places& set, std::int64_t runs) {
        return problem.spread(items_at(pool, set), runs);
    };
    return evaluator;
}

struct pool_search_result {
    pool_places best;
    /// Each set that was the fittest of its round so far.
    std::vector<milestone<std::size_t>> history;
};

/// Refuses a pool of fewer than k vertices, or a bad chance of mutation, before a fitness is
/// fitted.
NETLORE_KERNEL void check_pool_search(const bare_problem& problem, const pool_search& search);

NETLORE_KERNEL pool_search_result search_pool(const bare_problem& problem,
                                              const pool_search& search,
                                              const set_evaluator& evaluator);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/pool_search.ipp>
#endif
