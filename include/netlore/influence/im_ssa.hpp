#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/detail/pool_search.hpp>
#include <netlore/influence/seed_fitness.hpp>
#include <netlore/influence/seed_pool.hpp>
#include <netlore/influence/surrogate_fitness.hpp>
#include <netlore/support/detail/checks.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace netlore {

/// Influence maximisation by a salp swarm (Zhang, Wang & Wang): a search among the k-subsets of a
/// pool of candidates for the highest fitness, by default a neural surrogate of the spread. A
/// fitness that learns is retrained on the best sets between rounds, and simulation then picks the
/// best of the rounds' winners.
template <std::copy_constructible Fitness = surrogate_fitness<>,
          std::copy_constructible Pool = central_pool>
struct im_ssa {
    Fitness fitness = {};
    Pool pool = {};
    std::int64_t salps = 30;
    std::int64_t iterations = 400; ///< in each round
    std::int64_t rounds = 4;
    double mutation = 0.9; ///< the chance that a new set swaps in one random candidate

    template <descriptor Vertex>
        requires seed_fitness<Fitness, Vertex> && seed_pool<Pool, Vertex>
    [[nodiscard]] seed_choice<Vertex> select(const seed_problem<Vertex>& problem) const {
        detail::count_between(rounds, "the number of rounds", 1, 1'000'000);
        const std::vector<Vertex> candidates = pool.candidates(problem);
        const detail::bare_problem bare(problem);
        const detail::pool_search search{candidates.size(), salps, iterations, rounds, mutation};
        detail::check_pool_search(bare, search);

        auto fitness_of = fitness.fit(problem, candidates);
        seed_choice<Vertex> choice;
        if constexpr (requires { choice.surrogate = fitness_of.test(); }) {
            choice.surrogate = fitness_of.test();
        }
        const detail::pool_search_result found = detail::search_pool(
            bare, search, detail::evaluator_of(problem, candidates, fitness_of));
        choice.seeds = detail::items_at(candidates, found.best);
        for (const auto& [iteration, set] : found.history) {
            choice.history.push_back({iteration, detail::items_at(candidates, set)});
        }
        return choice;
    }
};

/// IM-SSA as the paper describes it, which loses to top degree: good sets lie outside what the
/// surrogate has seen, and sums cannot see overlap.
inline constexpr im_ssa<surrogate_fitness<centrality_sums, gradient_descent>> published_im_ssa = {
    .fitness = {.sets = 9000, .test_sets = 1000, .careful_runs = 50, .steps = 50'000, .batch = 10},
    .pool = {.per_seed = 0},
    .iterations = 100,
    .rounds = 1,
    .mutation = 0.1};

} // namespace netlore
