#include <netlore/influence/detail/pool_search.hpp>
#include <netlore/numeric/minimize_subset.hpp>

#include <limits>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL subsets search_space(const bare_problem& problem, const pool_search& search) {
    return {.items = static_cast<std::int64_t>(search.pool_size),
            .k = static_cast<std::int64_t>(problem.k),
            .mutation = search.mutation};
}

NETLORE_KERNEL void check_pool_search(const bare_problem& problem, const pool_search& search) {
    check_subsets(search_space(problem, search));
}

NETLORE_KERNEL pool_search_result search_pool(const bare_problem& problem,
                                              const pool_search& search,
                                              const set_evaluator& evaluator) {
    constexpr std::int64_t deciding_runs = 5000;
    subsets space = search_space(problem, search);
    pool_search_result result;
    double best_spread = 0;
    for (std::int64_t round = 0; round < search.rounds; ++round) {
        double highest = -std::numeric_limits<double>::infinity();
        pool_places improved; // empty unless the current iteration has found a fitter set
        std::vector<pool_places> best_sets;
        const auto objective = [&](const pool_places& set) {
            const double value = evaluator.fitness(set);
            if (value > highest) {
                highest = value;
                improved = set;
            }
            return -value;
        };
        const auto after_iteration = [&](const progress& now) {
            if (!improved.empty()) {
                best_sets.push_back(improved);
                result.history.push_back(
                    {(round * search.iterations) + now.done, std::exchange(improved, {})});
            }
            if (problem.run.on_progress) { problem.run.on_progress(now); }
        };
        // The winner of a round is the start of the next.
        space.start =
            minimize_subset(objective, space,
                            salp_swarm<>{.salps = search.salps, .iterations = search.iterations},
                            {.seed = problem.seed + static_cast<std::uint64_t>(round),
                             .on_progress = after_iteration,
                             .stop = problem.run.stop})
                .point;

        const double spread = search.rounds == 1 ? 1 : evaluator.spread(space.start, deciding_runs);
        if (spread > best_spread) {
            best_spread = spread;
            result.best = space.start;
        }
        if (evaluator.learn && round + 1 < search.rounds) { evaluator.learn(best_sets); }
    }
    return result;
}

} // namespace netlore::detail
