#include "helpers/reference.hpp"
#include "spread/slow_spread.hpp"

#include <netlore/graph/detail/transpose.hpp>
#include <netlore/spread/detail/monte_carlo_driver.hpp>
#include <netlore/spread/detail/picked_arcs.hpp>
#include <netlore/structure/detail/breadth_first.hpp>

#include <algorithm>

TEST_CASE("every model matches exact enumeration on a tiny graph", "[spread]") {
    for (auto& [name, net, model, exact] : slow::tiny_cases()) {
        CAPTURE(name);
        const auto report = nl::spread(net, model, {0, 5}, {.runs = 40'000});
        const auto power = nl::spreading_power(net, model, {.runs = 40'000});
        CHECK_THAT(report.mean, within(exact.reach(0b100001).sum(), 4 * report.error));
        for (std::size_t v = 0; v < 6; ++v) {
            CHECK_THAT(report.chance[v],
                       within(exact.reach(0b100001)[static_cast<Eigen::Index>(v)], 0.01));
            CHECK_THAT(power[v], within(exact.reach(1U << v).sum(), 1e-9 + (4 * power.error[v])));
        }
    }
}

TEST_CASE("the fast models match step-by-step simulation", "[spread]") {
    const auto net = varied_arcs(GENERATE(1U, 2U, 5U, 6U));
    using model_pair = std::pair<nl::any_spread_model<>, nl::any_spread_model<>>;
    for (const auto& [fast, plain] :
         {model_pair{nl::sir{0.3, 1}, slow::stepwise_sir{0.3, 1}},
          model_pair{nl::sir{0.15, 0.4}, slow::stepwise_sir{0.15, 0.4}},
          model_pair{nl::linear_threshold{}, slow::stepwise_threshold{}}}) {
        const auto power = nl::spreading_power(net, fast, {.runs = 4000});
        const auto slowly = nl::spreading_power(net, plain, {.runs = 2000});
        for (const std::size_t v : net.vertices()) {
            CHECK_THAT(power[v],
                       within(slowly[v], 4.5 * std::hypot(power.error[v], slowly.error[v])));
        }
        const auto curve = nl::spread(net, fast, {0, 7, 20}, {.runs = 20'000}).curve;
        const auto slow_curve = nl::spread(net, plain, {0, 7, 20}, {.runs = 20'000}).curve;
        for (std::size_t step = 0; step < std::min(curve.size(), slow_curve.size()); ++step) {
            CHECK_THAT(curve[step].infected, within(slow_curve[step].infected, 0.15));
            CHECK_THAT(curve[step].recovered, within(slow_curve[step].recovered, 0.3));
        }
    }
}

TEST_CASE("counting what every vertex reaches matches a search from each", "[spread]") {
    nl::random_stream random(GENERATE(range(0U, 40U)));
    pair_list arcs(40 + random.below(120));
    for (auto& arc : arcs) { arc = {random.below(70), random.below(70)}; }
    const auto net = arcs_of(arcs);
    const auto power = nl::spreading_power(net, nl::sir{.beta = 1}, {.runs = 2});
    for (const std::size_t v : net.vertices()) {
        CHECK(power[v] == static_cast<double>(
                              nl::detail::breadth_first(net.topology()).from(nl::id_at(v)).size()));
        CHECK(power.error[v] == 0);
    }
}

TEST_CASE("a vertex has one trial a contact", "[spread]") {
    const auto report =
        nl::spread(network_of({{0, 2}, {1, 2}}), nl::sir{.beta = 0.5}, {0, 1}, {.runs = 100'000});
    CHECK_THAT(report.mean, within(2.75, 0.005));
    CHECK_THAT(report.error, near(std::sqrt(0.75 * 0.25 / 100'000), 0.01));
}

TEST_CASE("curves start at the seeds and end at the final size", "[spread]") {
    const auto report = nl::spread(path(3), nl::sir{.beta = 1}, {0});
    REQUIRE(report.curve.size() == 4);
    CHECK(report.curve[0].susceptible == 2);
    CHECK(report.curve[1].infected == 1);
    CHECK(report.curve[1].recovered == 1);
    CHECK(report.curve[3].recovered == report.mean);
    CHECK(nl::spread(path(3), nl::sir{}, {}).mean == 0);
    CHECK(nl::spread(path(3), nl::sir{.beta = -0.0, .gamma = 0.5}, {1}).mean == 1);

    const auto lingering = nl::spread(path(3), nl::sir{.beta = 0.5, .gamma = 1e-12}, {0});
    CHECK(lingering.mean == 3);
    CHECK(lingering.curve.size() <= nl::detail::max_curve_steps + 1);
}

TEST_CASE("beta defaults to a tenth above the threshold, whatever gamma is", "[spread]") {
    const auto net = network_of(all_pairs(12));
    CHECK_THAT(nl::sir{}.beta_on(net).value_or(0), near(0.1));
    const double beta = nl::sir{.gamma = 0.25}.beta_on(net).value_or(0);
    CHECK_THAT(beta / (beta + 0.25 - (beta * 0.25)), near(0.1));
}

TEST_CASE("given thresholds decide a run alone", "[spread]") {
    const auto net = network_of({{0, 2}, {1, 2}, {2, 3}, {3, 4}});
    CHECK(nl::spread(net, nl::fixed_threshold{0.5}, {0}).mean == 1);
    CHECK(nl::spread(net, nl::fixed_threshold{0.5}, {0, 1}).mean == 5);
    CHECK(nl::spread(net, nl::fixed_threshold{1.0 / 3}, {0}).mean == 5);
    const std::vector thresholds = {1.0, 1.0, 0.1, 0.9, 0.1};
    CHECK(values_of(nl::spread(net, nl::fixed_threshold{thresholds.data()}, {0}).chance) ==
          std::vector<double>{1, 1, 1, 0, 0});
    CHECK_THROWS_WITH(nl::spread(net, nl::fixed_threshold{0}, {0}), says("threshold 0"));
}

TEST_CASE("threshold weights past 1 are refused, or scaled on request", "[spread]") {
    const auto net = arcs_of({{0, 2}, {1, 2}}, {0.8, 0.8});
    CHECK_THROWS_WITH(nl::spread(net, nl::linear_threshold{}, {0}),
                      says("vertex 2 has incoming weights that add up to 1.6"));
    CHECK_THAT(nl::spread(net, nl::linear_threshold{.normalise = true}, {0}, {.runs = 20'000}).mean,
               within(1.5, 0.02));
    CHECK(nl::spread(net, nl::linear_threshold{.normalise = true}, {0, 1}).mean == 3);
}

TEST_CASE("one seed gives one spread on any number of threads", "[spread]") {
    const auto net = nl::barabasi_albert(2000, 3);
    for (const auto& model : std::vector<nl::any_spread_model<>>{nl::sir{}, nl::sir{.gamma = 0.5},
                                                                 nl::linear_threshold{}}) {
        const auto answers = [&](int threads, std::uint64_t seed) {
            const nl::spread_options options{.runs = 100, .seed = seed, .threads = threads};
            const auto power = nl::spreading_power(net, model, options);
            const auto report = nl::spread(net, model, {1, 2}, options);
            return std::tuple(values_of(power), values_of(power.error), values_of(report.chance),
                              report.error, report.curve.at(2).infected);
        };
        CHECK((answers(1, 1) == answers(3, 1)));
        CHECK((answers(1, 1) != answers(1, 2)));
    }
}

TEST_CASE("bad parameters and seeds get a clear error", "[spread]") {
    const auto net = path(4);
    CHECK_THROWS_WITH(nl::spread(net, nl::sir{.beta = 1.5}, {0}),
                      says("beta must lie between 0 and 1"));
    CHECK_THROWS_WITH(nl::spread(net, nl::sir{.beta = std::nan("")}, {0}), says("beta"));
    CHECK_THROWS_WITH(nl::spreading_power(net, nl::sir{.gamma = 0}), says("gamma must be above 0"));
    CHECK_THROWS_WITH(nl::spread(net, nl::independent_cascade{-0.1}, {0}), says("probability"));
    CHECK_THROWS_WITH(nl::spread(arcs_of({{0, 1}}, {2}), nl::sir{}, {0}),
                      says("read as a probability"));
    CHECK_THROWS_WITH(nl::spread(net, nl::sir{}, {1, 0, 1}), says("vertex 1 is a seed twice"));
    CHECK_THROWS_AS(nl::spread(net, nl::sir{}, {9}), nl::unknown_vertex);
    CHECK_THROWS_WITH(nl::spread(net, nl::sir{}, {0}, {.runs = 0}), says("at least 1"));
    CHECK_THROWS_WITH(nl::spread(net, slow::stepwise_sir{0.5, 0}, {0}), says("has not recovered"));
    CHECK(nl::spreading_power(nl::network<>(), nl::linear_threshold{}).size() == 0);
}

TEST_CASE("linear threshold spreads on the karate club are the reference's", "[.reference]") {
    const auto rows = expected("karate_lt_spread");
    CHECK(rows.size() == 6);
    for (const table_row& row : rows) {
        std::vector<std::size_t> seeds;
        std::istringstream list(row.at("seeds"));
        for (std::string seed; std::getline(list, seed, ',');) {
            seeds.push_back(std::stoul(seed));
        }
        const auto report =
            nl::spread(real_network("karate"), nl::linear_threshold{}, seeds, {.runs = 200'000});
        CHECK_THAT(report.mean, within(row.number("mean_spread"), 0.05 + (2 * report.error)));
    }
}

TEST_CASE("the threshold model's forest has the live arcs of its rows", "[spread]") {
    const auto plain = nl::directed_network<>(varied_graph(GENERATE(0U, 1U)));
    for (const auto& net :
         {plain, varied_arcs(2), nl::directed_network<>(with_random_weights(varied_graph(3), 1))}) {
        const auto& graph = net.topology();
        const nl::detail::arc_picks picks(nl::detail::transposed(net.shared_topology(), {}));
        const nl::detail::picked_arcs rows(graph, picks);
        nl::detail::picked_forest forest(graph, picks, rows);
        const auto live = [&](auto& rule, std::uint64_t run, nl::vertex_id u) {
            std::vector<nl::vertex_id> targets(graph.degree(u));
            targets.resize(rule.live_targets(nl::detail::world_of(1, run), u, targets.data()));
            std::ranges::sort(targets);
            return targets;
        };
        // Each world is read four times over, so that the forest takes over.
        for (std::uint64_t pass = 0; pass < 12; ++pass) {
            for (const nl::vertex_id u : graph.ids()) {
                CHECK(live(forest, pass / 4, u) == live(rows, pass / 4, u));
            }
        }
    }
}

TEST_CASE("a batch of worlds has the outbreaks of each", "[spread]") {
    const auto net = varied_arcs(GENERATE(0U, 1U, 6U, 10U, 15U));
    const auto process = nl::linear_threshold{.normalise = true}.make_process(net, {});
    const std::vector seeds = {nl::id_at(3), nl::id_at(0), nl::id_at(17)};
    std::vector<nl::detail::world> worlds;
    for (const std::uint64_t count : {64U, 40U}) {
        worlds.clear();
        while (worlds.size() < count) {
            worlds.push_back(nl::detail::world_of(count, worlds.size()));
        }
        nl::detail::outbreak_counts together{
            nl::detail::id_vector<std::int64_t>(net.vertex_count())};
        nl::detail::outbreak_counts singly = together;
        std::vector<std::size_t> sizes(count);
        const auto simulation = process->make_simulator();
        // Twice, since a batch must leave nothing behind.
        for (int pass = 0; pass < 2; ++pass) {
            simulation->trace_each(worlds, seeds, together, sizes);
            for (std::size_t i = 0; i < count; ++i) {
                CHECK(sizes[i] == simulation->trace(worlds[i], seeds, singly));
            }
        }
        CHECK(together.times_reached == singly.times_reached);
        CHECK(together.infections == singly.infections);
        CHECK(together.recoveries == singly.recoveries);
    }
}

TEST_CASE("simulation that would take days is refused, and small outbreaks are not", "[spread]") {
    const auto net = path(5000);
    CHECK_THROWS_WITH(nl::spreading_power(net, slow::stepwise_sir{1, 1}, {.runs = 1'000'000}),
                      says("take fewer runs"));
    CHECK_THROWS_AS(nl::spread(net, nl::sir{1}, {0}, {.runs = 1'000'000'000}), nl::too_large);
    CHECK_THROWS_AS(nl::spreading_power(net, nl::sir{0.1}, {.runs = 1'000'000'000}), nl::too_large);
    const auto process = nl::sir{0.1}.make_process(nl::directed_network<>(net), {});
    CHECK_NOTHROW(nl::detail::check_outbreaks(*process, {.count = 1'000'000'000}));
}
