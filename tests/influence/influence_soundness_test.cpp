#include "helpers/soundness.hpp"
#include "spread/every_model.hpp"

#include <netlore/influence.hpp>

#include <ranges>
#include <set>

namespace {

constexpr nl::im_ssa<> small_swarm{
    .fitness = {.sets = 20, .test_sets = 5, .runs = 2, .careful_runs = 2, .steps = 10},
    .salps = 4,
    .iterations = 3,
    .rounds = 1};

outcome seeds_outcome(std::size_t k, std::size_t vertices) {
    if (k == 0) { return refused("k must be at least 1, not 0"); }
    return answered_if(k <= vertices, "k is 1, but the graph has only 0 vertices");
}

/// Runs one kind of call on one graph. An answer must also pass the checks of its kind.
struct seed_sweep {
    const named_graph& graph;

    void seeds(const std::string& what, const nl::any_seed_method<>& method,
               const outcome& expected, std::size_t k = 2,
               const nl::any_spread_model<>& rule = nl::linear_threshold{.normalise = true}) const {
        check_outcome(graph.name + ", " + what, expected, [&] {
            auto plan = nl::select_seeds(graph.net, rule, static_cast<std::int64_t>(k), method,
                                         {.runs = 10});
            CHECK(std::set(plan.seeds.begin(), plan.seeds.end()).size() == k);
            CHECK(plan.spread.mean >= static_cast<double>(k));
            CHECK(plan.spread.mean <= static_cast<double>(graph.net.vertex_count()));
            CHECK_THAT(std::ranges::fold_left(plan.gains, 0.0, std::plus()),
                       near(plan.spread.mean));
            plan.gains.push_back(plan.spread.error);
            return plan.gains;
        });
    }
};

} // namespace

TEST_CASE("seed methods answer on awkward graphs, if k lies between 1 and n", "[influence]") {
    for (const named_graph& graph : awkward_graphs()) {
        const seed_sweep check{graph};
        const std::size_t n = graph.net.vertex_count();
        for (const auto& [i, model] : std::views::enumerate(all_models())) {
            const bool has_fixed_thresholds = i == 4;
            for (const std::size_t k : {0UZ, 1UZ, n}) {
                CAPTURE(i, k);
                const outcome expected = seeds_outcome(k, n);
                check.seeds("greedy", nl::greedy{5}, expected, k, model);
                check.seeds("IM-SSA", small_swarm, expected, k, model);
                check.seeds("reverse sampling", nl::reverse_sampling{},
                            has_fixed_thresholds && !expected.refusal
                                ? refused("greedy works for any model")
                                : expected,
                            k, model);
            }
        }
    }
}

TEST_CASE("extreme parameters of seed methods are answered only within their ranges",
          "[influence]") {
    for (const named_graph& graph : larger_graphs()) {
        const seed_sweep check{graph};
        const auto swarm_with = [](auto change) {
            nl::im_ssa<> swarm = small_swarm;
            change(swarm);
            return swarm;
        };
        for (const double x : extreme_numbers) {
            CAPTURE(x);
            const bool is_probability = x >= 0 && x <= 1;
            check.seeds("epsilon", nl::reverse_sampling{.epsilon = x, .memory_limit = 1e6},
                        answered_if(x > 0 && x < 1, "epsilon must lie strictly between 0 and"));
            check.seeds("samples", nl::reverse_sampling{.samples_per_seed = x, .memory_limit = 1e6},
                        answered_if(is_probability, "the samples per seed must lie between"));
            check.seeds("mutation", swarm_with([x](auto& swarm) { swarm.mutation = x; }),
                        answered_if(is_probability, "the chance of a mutation must lie between"));
        }
        for (const std::int64_t n : extreme_counts) {
            CAPTURE(n);
            check.seeds("runs", nl::greedy{n}, count_outcome(n, "the number of runs", 1));
            check.seeds("salps", swarm_with([n](auto& swarm) { swarm.salps = n; }),
                        n > 1 ? refused("salps in 2 dimensions is too large")
                              : count_outcome(n, "the number of salps", 1));
            check.seeds("iterations", swarm_with([n](auto& swarm) { swarm.iterations = n; }),
                        count_outcome(n, "the number of iterations", 0));
            check.seeds("rounds", swarm_with([n](auto& swarm) { swarm.rounds = n; }),
                        count_outcome(n, "the number of rounds", 1));
            check.seeds("steps", swarm_with([n](auto& swarm) { swarm.fitness.steps = n; }),
                        count_outcome(n, "the number of steps", 0));
            check.seeds("hidden", swarm_with([n](auto& swarm) { swarm.fitness.hidden = n; }),
                        answered_if(n == 1, "a layer must have between 1 and"));
        }
    }
}
