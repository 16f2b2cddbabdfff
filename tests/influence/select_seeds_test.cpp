#include "helpers/reference.hpp"
#include "spread/slow_spread.hpp"

#include <netlore/centrality.hpp>
#include <netlore/influence.hpp>
#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/spread/detail/world_draws.hpp>

namespace {

using seed_list = std::vector<std::size_t>;

double careful_spread(const nl::network<>& net, const nl::any_spread_model<>& model, std::int64_t k,
                      const nl::any_seed_method<>& method, std::int64_t runs = 10'000) {
    return nl::select_seeds(net, model, k, method, {.runs = runs}).spread.mean;
}

} // namespace

TEST_CASE("reverse samples match exact enumeration", "[influence][slow]") {
    const std::vector seeds = {nl::id_at(2), nl::id_at(5), nl::id_at(1)};
    for (auto& [name, net, model, exact] : slow::tiny_cases()) {
        CAPTURE(name);
        const auto process = model.make_process(net, {});
        const auto found = nl::detail::backward_gains(*process->reversed(), seeds, 1, {})
                               .value_or(nl::seed_gains{});
        CHECK_THAT(found.gains.at(0), within(exact.reach(0b000100).sum(), 0.02));
        CHECK_THAT(found.spread.mean,
                   within(exact.reach(0b100110).sum(), 1e-9 + (4 * found.spread.error)));
    }
}

TEST_CASE("the sampler picks each of k items with chance 1/k, independently", "[influence]") {
    const std::size_t k = GENERATE(1U, 2U, 7U, 300U);
    const nl::detail::one_in_k_sampler sampler;
    constexpr int trials = 100'000;
    double picked = 0;
    double none = 0;
    for (std::uint64_t i = 0; i < trials; ++i) {
        std::set<std::size_t> items;
        sampler.sample(nl::detail::world_of(1, i), k, [&](std::size_t item, bool hit) {
            if (hit) { items.insert(item); }
        });
        picked += static_cast<double>(items.size()) / trials;
        none += items.empty() ? 1.0 / trials : 0;
    }
    CHECK_THAT(picked, within(1, 0.012));
    CHECK_THAT(none, within(std::pow(1 - (1 / static_cast<double>(k)), k), 0.006));
}

TEST_CASE("the guarantee holds against the best pair by enumeration", "[influence]") {
    for (auto& [name, net, model, exact] : slow::tiny_cases()) {
        CAPTURE(name);
        double best = 0;
        for (const auto& [u, v] : all_pairs(6)) {
            best = std::max(best, exact.reach((1U << u) | (1U << v)).sum());
        }
        const auto plan = nl::select_seeds(net, model, 2);
        const double reached =
            exact.reach((1U << plan.seeds.at(0)) | (1U << plan.seeds.at(1))).sum();
        CHECK(plan.guarantee >= 0.622);
        CHECK(plan.guarantee <= reached / best);
        CHECK_THAT(plan.spread.mean, within(reached, 4 * plan.spread.error));
        CHECK_THAT(plan.gains.at(0), within(exact.reach(1U << plan.seeds[0]).sum(), 0.07));
    }
}

TEST_CASE("lazy coverage picks what plain greedy picks", "[influence]") {
    const nl::directed_network<> net(nl::barabasi_albert(3000, 2, {.seed = GENERATE(1U, 2U)}));
    // At the higher chance one seed takes all that the likely candidates offer.
    const auto process = nl::independent_cascade{GENERATE(0.05, 0.5)}.make_process(net, {});
    nl::detail::reverse_samples samples(*process->reversed(), 1, 1e9);
    REQUIRE(samples.grow_to(600, {}));
    const auto cover = nl::detail::greedy_cover(samples, 8, {});
    std::set<std::uint32_t> met;
    for (const nl::vertex_id seed : cover.seeds) {
        std::vector<std::vector<std::uint32_t>> adds(net.vertex_count());
        for (const auto& chunk : samples.chunks()) {
            for (const auto [v, sample] : chunk) {
                if (!met.contains(sample)) { adds[index_of(v)].push_back(sample); }
            }
        }
        CHECK(adds[index_of(seed)].size() == std::ranges::max(adds, {}, std::ranges::size).size());
        met.insert(adds[index_of(seed)].begin(), adds[index_of(seed)].end());
    }
    CHECK(cover.covered == static_cast<double>(met.size()));
    CHECK(cover.bound >= cover.covered);
}

TEST_CASE("gains are gains, not totals", "[influence]") {
    const auto net = arcs_of({{0, 1}, {1, 2}, {2, 3}, {4, 5}}, {1, 1, 1, 1});
    for (const auto& model :
         std::vector<nl::any_spread_model<>>{nl::linear_threshold{}, nl::independent_cascade{},
                                             slow::stepwise_sir{1, 1}, nl::fixed_threshold{0.5}}) {
        for (const auto& plan : {nl::select_seeds(net, model, 2),
                                 nl::select_seeds(net, model, 2, nl::greedy{.runs = 3})}) {
            CHECK(plan.seeds == seed_list{0, 4});
            CHECK(plan.gains == std::vector<double>{4, 2});
            CHECK(plan.spread.mean == 6);
        }
        CHECK(nl::select_seeds(net, model, 6).spread.mean == 6);
    }
}

TEST_CASE("greedy and reverse sampling agree, and beat top degree", "[influence]") {
    const auto net = nl::watts_strogatz(150, 4, 0.1);
    const nl::independent_cascade model{0.3};
    const double sampled = careful_spread(net, model, 8, nl::reverse_sampling{});
    CHECK_THAT(careful_spread(net, model, 8, nl::greedy{.runs = 1000}), near(sampled, 0.02));
    CHECK_THAT(careful_spread(net, slow::stepwise_sir{0.3, 1}, 8, nl::greedy{.runs = 500}),
               near(sampled, 0.06));
    CHECK(sampled > 1.05 * careful_spread(net, model, 8, nl::degree_centrality{}));
}

TEST_CASE("a memory limit weakens the guarantee and says so", "[influence]") {
    const auto net = nl::barabasi_albert(5000, 2);
    const auto tight = nl::select_seeds(net, nl::linear_threshold{}, 20,
                                        nl::reverse_sampling{.memory_limit = 30'000});
    CHECK(tight.memory_bound);
    CHECK(tight.guarantee < 0.6);
    CHECK(tight.seeds.size() == 20);
    CHECK_FALSE(nl::select_seeds(net, nl::linear_threshold{}, 20).memory_bound);
    CHECK_THROWS_AS(
        nl::select_seeds(net, nl::linear_threshold{}, 20, nl::reverse_sampling{.memory_limit = 9}),
        nl::too_large);
}

TEST_CASE("every fitness leads the swarm to within a few per cent of greedy", "[influence][slow]") {
    const auto net = nl::barabasi_albert(120, 2);
    const nl::linear_threshold model;
    const double best = careful_spread(net, model, 6, nl::greedy{.runs = 2000});
    const auto plan =
        nl::select_seeds(net, model, 6, nl::im_ssa{.iterations = 60}, {.runs = 10'000});
    CHECK(plan.spread.mean > 0.98 * best);
    CHECK(plan.surrogate.value_or(nl::surrogate_test{}).correlation > 0.95);
    CHECK(std::ranges::is_sorted(plan.history, {}, &nl::milestone<std::size_t>::iteration));
    CHECK(careful_spread(net, model, 6,
                         nl::im_ssa{.fitness = nl::reverse_sample_fitness{}, .rounds = 1}) >
          0.98 * best);
    CHECK(careful_spread(
              net, model, 6,
              nl::im_ssa{.fitness = nl::simulated_fitness{200}, .iterations = 25, .rounds = 1}) >
          0.95 * best);
    CHECK(careful_spread(net, slow::stepwise_threshold{}, 6,
                         nl::im_ssa{.iterations = 60, .rounds = 2}) > 0.97 * best);
}

TEST_CASE("a user's method, pool, features and fitness plug in", "[influence]") {
    struct last_vertices {
        static seed_list select(const nl::seed_problem<std::size_t>& problem) {
            const auto last = problem.graph.vertices().last(problem.k);
            return {last.begin(), last.end()};
        }
        static seed_list candidates(const nl::seed_problem<std::size_t>& /*problem*/) {
            return {9, 0, 4, 7};
        }
    };
    struct low_numbers {
        static auto fit(const nl::seed_problem<std::size_t>& /*problem*/, const seed_list& pool) {
            return
                [pool](const nl::pool_places& set) { return -static_cast<double>(pool[set[0]]); };
        }
    };
    struct is_hub {
        static auto fit(const nl::seed_problem<std::size_t>& /*problem*/, const seed_list& pool) {
            return [pool](const nl::pool_places& set) { return std::array{pool[set[0]] == 0}; };
        }
    };
    const auto seeds_by = [](std::int64_t k, const nl::any_seed_method<>& method) {
        return nl::select_seeds(star(9), nl::linear_threshold{}, k, method).seeds;
    };
    CHECK(seeds_by(2, last_vertices{}) == seed_list{8, 9});
    CHECK(seeds_by(1, nl::im_ssa{.fitness = low_numbers{}, .pool = last_vertices{}}) ==
          seed_list{0});
    CHECK(seeds_by(1, nl::im_ssa{.fitness = nl::surrogate_fitness{.features = is_hub{}},
                                 .rounds = 1}) == seed_list{0});
    CHECK_THROWS_WITH(seeds_by(5, nl::im_ssa{.pool = last_vertices{}}), says("only 4 items"));
    CHECK_THROWS_WITH(seeds_by(11, nl::greedy{}), says("only 10 vertices"));
    CHECK_THROWS_WITH(
        nl::select_seeds(star(9), nl::fixed_threshold{0.5}, 1, nl::reverse_sampling{}),
        says("greedy"));
}

TEST_CASE("one seed gives one plan on any number of threads", "[influence]") {
    const auto net = nl::barabasi_albert(600, 3);
    for (const auto& method : std::vector<nl::any_seed_method<>>{
             nl::reverse_sampling{}, nl::greedy{.runs = 200},
             nl::im_ssa{.fitness =
                            nl::surrogate_fitness{.sets = 100, .careful_runs = 50, .steps = 200},
                        .iterations = 20,
                        .rounds = 2}}) {
        const auto one =
            nl::select_seeds(net, nl::independent_cascade{}, 5, method, {.threads = 1});
        const auto three =
            nl::select_seeds(net, nl::independent_cascade{}, 5, method, {.threads = 3});
        CHECK(one.seeds == three.seeds);
        CHECK(one.gains == three.gains);
        CHECK(one.guarantee == three.guarantee);
    }
}

TEST_CASE("the default seeds reach the published spreads on nethept", "[.reference]") {
    const auto net = real_network("nethept");
    CHECK(careful_spread(net, nl::linear_threshold{}, 50, nl::default_seed_method{}) >= 1270);
    CHECK(careful_spread(net, nl::independent_cascade{}, 50, nl::default_seed_method{}) >= 946);
}

TEST_CASE("IM-SSA comes within 2% of greedy on a real network", "[.reference]") {
    const auto net = real_network("email");
    const auto plan =
        nl::select_seeds(net, nl::linear_threshold{}, 30, nl::im_ssa{}, {.runs = 10'000});
    CHECK(plan.spread.mean >
          0.98 * careful_spread(net, nl::linear_threshold{}, 30, nl::greedy{.runs = 2000}));
    CHECK(plan.surrogate.value_or(nl::surrogate_test{}).correlation >= 0.95);
}

TEST_CASE("outbreaks that often die out get enough runs to tell their spread", "[influence]") {
    const auto plan =
        nl::select_seeds(nl::watts_strogatz(3000, 4, 1), nl::sir{0.5}, 1, nl::k_shell{});
    CHECK(plan.spread.error < 0.02 * plan.spread.mean);
}

TEST_CASE("a judge takes more runs where 1000 cannot tell the vertices apart", "[influence]") {
    const auto net = nl::watts_strogatz(12, 4, 0.5);
    const nl::ranking_judge hasty(net, nl::sir{0.3}, {.runs = 1000});
    const nl::ranking_judge careful(net, nl::sir{0.3});
    CHECK(hasty.noise().tau < 0.95);
    CHECK(careful.noise().tau >= 0.95);
    CHECK(careful.runs() > hasty.runs());
}
