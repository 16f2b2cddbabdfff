#include "centrality/every_measure.hpp"
#include "helpers/soundness.hpp"

#include <netlore/centrality.hpp>
#include <netlore/embed.hpp>
#include <netlore/generate.hpp>
#include <netlore/influence.hpp>
#include <netlore/spread.hpp>
#include <netlore/structure.hpp>

#include <ranges>
#include <set>

namespace {

using number_list = std::vector<double>;

std::vector<nl::any_spread_model<>> all_models() {
    return {nl::sir{}, nl::sir{.beta = 0.3, .gamma = 0.5}, nl::independent_cascade{},
            nl::linear_threshold{.normalise = true}, nl::fixed_threshold{0.5, true}};
}

constexpr nl::im_ssa<> small_swarm{
    .fitness = {.sets = 20, .test_sets = 5, .runs = 2, .careful_runs = 2, .steps = 10},
    .salps = 4,
    .iterations = 3,
    .rounds = 1};

/// For the extreme counts, of which only 0 and 1 can lie in a parameter's range.
outcome count_outcome(std::int64_t count, const std::string& name, std::int64_t least) {
    if (count < least) { return refused(name + " must be at least " + std::to_string(least)); }
    return answered_if(count <= 1, name + " must be at most");
}

/// The size of each vertex's component, which is the most that it can spread to.
number_list component_sizes(const nl::network<>& net) {
    const auto n = static_cast<Eigen::Index>(net.vertex_count());
    Eigen::MatrixXd reaches = dense_adjacency(net) + Eigen::MatrixXd::Identity(n, n);
    for (Eigen::Index steps = 1; steps < n; steps *= 2) {
        reaches = reaches.lazyProduct(reaches).cwiseSign().eval();
    }
    return values_of(Eigen::VectorXd(reaches.rowwise().sum()));
}

/// Runs one kind of call on one graph. An answer must also pass the checks of its kind.
struct sweep {
    const named_graph& graph;

    void measure(const std::string& what, const nl::any_measure<>& method,
                 const outcome& expected) const {
        check_outcome(graph.name + ", " + what, expected, [&] {
            const number_list scores = values_of(nl::centrality(graph.net, method));
            CHECK(scores.size() == graph.net.vertex_count());
            CHECK(std::ranges::all_of(scores, [](double score) { return score >= 0; }));
            if (graph.name == "complete" || graph.name == "edgeless") {
                check_near(scores, number_list(scores.size(), scores.at(0)), 1e-8);
            }
            return scores;
        });
    }

    /// `exact_power` is each vertex's spreading power, or empty if chance decides it.
    void model(const std::string& what, const nl::any_spread_model<>& rule, const outcome& expected,
               const number_list& exact_power = {}, std::int64_t runs = 10) const {
        const nl::network<>& net = graph.net;
        const number_list most = component_sizes(net);
        check_outcome(graph.name + ", spread, " + what, expected, [&] {
            const auto seeds = net.vertices().first(std::min(1UZ, net.vertex_count()));
            const auto report = nl::spread(net, rule, seeds, {.runs = runs});
            CHECK(report.mean >= static_cast<double>(seeds.size()));
            CHECK(report.mean <= (seeds.empty() ? 0 : most[0]));
            CHECK_THAT(std::ranges::fold_left(report.chance, 0.0, std::plus()), near(report.mean));
            return number_list{report.mean, report.error, report.curve.back().recovered};
        });
        check_outcome(graph.name + ", spreading power, " + what, expected, [&] {
            const number_list power = values_of(nl::spreading_power(net, rule, {.runs = runs}));
            CHECK(std::ranges::equal(
                power, most, [](double size, double limit) { return size >= 1 && size <= limit; }));
            if (!exact_power.empty()) { CHECK(power == exact_power); }
            return power;
        });
    }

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

    void embedding(const std::string& what, const nl::embed_options& options,
                   const outcome& expected, const nl::node2vec_walk& walk = {}) const {
        check_outcome(graph.name + ", " + what, expected, [&] {
            const auto vectors = nl::embed(graph.net, walk, options);
            CHECK(vectors.matrix().size() ==
                  static_cast<std::int64_t>(graph.net.vertex_count()) * options.dimensions);
            return number_list{vectors.matrix().sum()};
        });
    }
};

outcome seeds_outcome(std::size_t k, std::size_t vertices) {
    if (k == 0) { return refused("k must be at least 1, not 0"); }
    return answered_if(k <= vertices, "k is 1, but the graph has only 0 vertices");
}

/// The awkward graphs that have more than one edge.
std::vector<named_graph> larger_graphs() {
    std::vector<named_graph> graphs = awkward_graphs();
    std::erase_if(graphs, [](const named_graph& graph) { return graph.net.edge_count() < 2; });
    return graphs;
}

} // namespace

TEST_CASE("measures, models and embeddings answer on awkward graphs", "[influence]") {
    for (const named_graph& graph : awkward_graphs()) {
        const sweep check{graph};
        for (const auto& [i, measure] : std::views::enumerate(every_measure())) {
            check.measure("measure " + std::to_string(i), measure, answered);
        }
        for (const auto& [i, model] : std::views::enumerate(all_models())) {
            check.model("model " + std::to_string(i), model, answered);
        }
        check.embedding("node2vec", {.walks_per_vertex = 1}, answered);
    }
}

TEST_CASE("seed methods answer on awkward graphs, if k lies between 1 and n", "[influence]") {
    for (const named_graph& graph : awkward_graphs()) {
        const sweep check{graph};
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

TEST_CASE("extreme parameters of spread models give the limiting outbreaks, or are refused",
          "[influence]") {
    for (const named_graph& graph : larger_graphs()) {
        const sweep check{graph};
        const number_list everyone = component_sizes(graph.net);
        const number_list no_one(everyone.size(), 1);
        for (const double x : extreme_numbers) {
            CAPTURE(x);
            const bool is_probability = x >= 0 && x <= 1;
            const bool is_positive = is_probability && x > 0;
            const number_list& all_or_nothing = x == 1 ? everyone : no_one;
            check.model("beta", nl::sir{.beta = x},
                        answered_if(is_probability, "beta must lie between 0 and 1"),
                        all_or_nothing);
            check.model("probability", nl::independent_cascade{x},
                        answered_if(is_probability, "the probability must lie between 0 and 1"),
                        all_or_nothing);
            const number_list everyone_if_tiny = x < 1 ? everyone : number_list();
            check.model("gamma", nl::sir{.beta = 0.3, .gamma = x},
                        answered_if(is_positive, "gamma must be above 0"), everyone_if_tiny);
            check.model("threshold", nl::fixed_threshold{x, true},
                        answered_if(is_positive, "which must be above 0 and at most 1"),
                        everyone_if_tiny);
        }
        for (const std::int64_t n : extreme_counts) {
            check.model("runs", nl::sir{}, count_outcome(n, "the number of runs", 1), {}, n);
        }
    }
}

TEST_CASE("extreme parameters of seed methods are answered only within their ranges",
          "[influence]") {
    for (const named_graph& graph : larger_graphs()) {
        const sweep check{graph};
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

TEST_CASE("extreme parameters of measures are answered only within their ranges", "[influence]") {
    for (const named_graph& graph : larger_graphs()) {
        const sweep check{graph};
        for (const double x : extreme_numbers) {
            CAPTURE(x);
            const outcome ksd = x >= 0 && std::isfinite(x)
                                    ? answered_if(x <= 1, "gets the score inf")
                                    : refused("alpha and mu must be finite");
            check.measure("alpha", nl::ksd{.alpha = x}, ksd);
            check.measure("mu", nl::ksd{.mu = x}, ksd);
            check.measure("damping", nl::pagerank{.damping = x},
                          answered_if(x >= 0 && x < 1, "damping must lie between 0 and"));
            check.measure("tolerance", nl::pagerank{.tolerance = x},
                          answered_if(x >= 1e-300 && x < 1, "the tolerance must lie"));
            check.measure("beta", nl::non_backtracking_walks{.beta = x},
                          answered_if(x >= 0 && x <= 1, "beta must lie between 0 and 1"));
        }
        for (const std::int64_t n : extreme_counts) {
            CAPTURE(n);
            check.measure("radius", nl::gravity{n},
                          answered_if(n >= 1, "the radius must be at least 1"));
            check.measure("samples", nl::betweenness{.samples = n},
                          answered_if(n >= 0, "the number of samples must be at least 0"));
            check.measure("steps", nl::non_backtracking_walks{.steps = n},
                          count_outcome(n, "the number of steps", 1));
        }
    }
}

TEST_CASE("extreme parameters of embeddings are answered only within their ranges", "[influence]") {
    for (const named_graph& graph : larger_graphs()) {
        const sweep check{graph};
        for (const double x : extreme_numbers) {
            CAPTURE(x);
            check.embedding("rate",
                            {.dimensions = 2, .walk_length = 5, .learning_rate = x, .threads = 1},
                            x == 1 ? refused("training diverged")
                                   : answered_if(x > 0 && x < 1, "learning_rate must be above 0"));
            const outcome bias = answered_if(x == 1, "p and q must lie between 1e-9 and 1e9");
            check.embedding("p", {.dimensions = 2, .walk_length = 5}, bias, {x, 1});
            check.embedding("q", {.dimensions = 2, .walk_length = 5}, bias, {1, x});
        }
        for (const std::int64_t n : extreme_counts) {
            CAPTURE(n);
            const auto check_count = [&](const std::string& name, const nl::embed_options& options,
                                         std::int64_t least = 1) {
                check.embedding(name, options, count_outcome(n, name, least));
            };
            check_count("dimensions", {.dimensions = n, .walk_length = 5});
            check_count("walks_per_vertex", {.dimensions = 2, .walks_per_vertex = n});
            check_count("walk_length", {.dimensions = 2, .walk_length = n}, 2);
            check_count("window", {.dimensions = 2, .walk_length = 5, .window = n});
            check_count("negatives", {.dimensions = 2, .walk_length = 5, .negatives = n});
            check_count("epochs", {.dimensions = 2, .walk_length = 5, .epochs = n});
        }
    }
}

TEST_CASE("relabelling the vertices permutes every measure", "[influence]") {
    const auto net = nl::erdos_renyi(300, 0.01, {.seed = GENERATE(1U, 2U)});
    std::vector<std::size_t> names;
    const auto other = relabelled(net, names);

    for (const auto& measure : every_measure()) {
        const auto scores = values_of(nl::centrality(net, measure));
        const auto renamed = nl::centrality(other, measure);
        double gap = 0;
        for (std::size_t v = 0; v < names.size(); ++v) {
            gap = std::max(gap, std::abs(renamed[names[v]] - scores[v]) / (1 + scores[v]));
        }
        CHECK(gap < 1e-8);
    }
}

TEST_CASE("a cancellation reaches the caller of every model", "[influence]") {
    const auto net = path(20);
    std::stop_source source;
    source.request_stop();
    for (const auto& model : all_models()) {
        CHECK_THROWS_AS(nl::spreading_power(net, model, {.stop = source.get_token()}),
                        nl::cancelled);
    }
}
