#pragma once

#include <netlore/influence/seed_fitness.hpp>
#include <netlore/influence/seed_pool.hpp>
#include <netlore/influence/surrogate_fitness.hpp>
#include <netlore/numeric/minimize_subset.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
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
    double mutation = 0.9;

    template <descriptor Vertex>
        requires seed_fitness<Fitness, Vertex> && seed_pool<Pool, Vertex>
    [[nodiscard]] seed_choice<Vertex> select(const seed_problem<Vertex>& problem) const {
        detail::count_between(rounds, "the number of rounds", 1, 1'000'000);
        const std::vector<Vertex> candidates = pool.candidates(problem);
        subsets space{.items = std::ssize(candidates),
                      .k = static_cast<std::int64_t>(problem.k),
                      .mutation = mutation};
        detail::check_subsets(space);
        auto fitness_of = fitness.fit(problem, candidates);
        seed_choice<Vertex> choice;
        if constexpr (requires { choice.surrogate = fitness_of.test(); }) {
            choice.surrogate = fitness_of.test();
        }

        double best_spread = 0;
        for (std::int64_t round = 0; round < rounds; ++round) {
            std::vector<pool_places> best_sets;
            const auto note = [&](std::int64_t iteration, const pool_places& set) {
                best_sets.push_back(set);
                choice.history.push_back(
                    {(round * iterations) + iteration, detail::items_at(candidates, set)});
            };
            space.start = search(problem, fitness_of, space, round, note);

            const auto winner = detail::items_at(candidates, space.start);
            const double spread = rounds == 1 ? 1 : problem.spread(winner, deciding_runs);
            if (spread > best_spread) {
                best_spread = spread;
                choice.seeds = winner;
            }
            if constexpr (requires { fitness_of.learn(best_sets); }) {
                if (round + 1 < rounds) { fitness_of.learn(best_sets); }
            }
        }
        return choice;
    }

private:
    static constexpr std::int64_t deciding_runs = 5000;

    /// Calls `note(iteration, set)` after each iteration that found a better set.
    template <class Vertex, class FitnessOf, class Note>
    pool_places search(const seed_problem<Vertex>& problem, FitnessOf& fitness_of,
                       const subsets& space, std::int64_t round, Note note) const {
        double highest = -std::numeric_limits<double>::infinity();
        pool_places improved;
        const auto objective = [&](const pool_places& set) {
            const double value = fitness_of(set);
            if (value > highest) {
                highest = value;
                improved = set;
            }
            return -value;
        };
        const auto after_iteration = [&](const progress& now) {
            if (!improved.empty()) { note(now.done, std::exchange(improved, {})); }
            if (problem.run.on_progress) { problem.run.on_progress(now); }
        };
        return minimize_subset(objective, space,
                               salp_swarm<>{.salps = salps, .iterations = iterations},
                               {.seed = problem.seed + static_cast<std::uint64_t>(round),
                                .on_progress = after_iteration,
                                .stop = problem.run.stop})
            .point;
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
