#include "centrality/every_measure.hpp"
#include "helpers/soundness.hpp"

#include <netlore/centrality.hpp>
#include <netlore/embed.hpp>
#include <netlore/generate.hpp>
#include <netlore/influence.hpp>
#include <netlore/spread.hpp>
#include <netlore/structure.hpp>

namespace {

using measure_list = std::vector<nl::any_measure<>>;
using model_list = std::vector<nl::any_spread_model<>>;
using seed_method_list = std::vector<nl::any_seed_method<>>;

model_list all_models() {
    return {nl::sir{}, nl::sir{.beta = 0.3, .gamma = 0.5}, nl::independent_cascade{},
            nl::linear_threshold{.normalise = true}, nl::fixed_threshold{0.5, true}};
}

constexpr nl::im_ssa<> small_swarm{
    .fitness = {.sets = 20, .test_sets = 5, .runs = 2, .careful_runs = 2, .steps = 10},
    .salps = 4,
    .iterations = 3,
    .rounds = 1};

std::vector<double> spread_numbers(const nl::network<>& net, const nl::any_spread_model<>& model,
                                   std::int64_t runs = 10) {
    std::vector<double> numbers = values_of(nl::spreading_power(net, model, {.runs = runs}));
    const auto seeds = net.vertices().first(std::min<std::size_t>(1, net.vertex_count()));
    const auto report = nl::spread(net, model, seeds, {.runs = runs});
    numbers.insert(numbers.end(), {report.mean, report.error, report.curve.back().recovered});
    return numbers;
}

std::vector<double> seed_numbers(const nl::network<>& net, const nl::any_spread_model<>& model,
                                 const nl::any_seed_method<>& method, std::int64_t k) {
    auto plan = nl::select_seeds(net, model, k, method, {.runs = 10});
    CHECK(std::ssize(plan.seeds) == k);
    plan.gains.push_back(plan.spread.mean + plan.spread.error);
    return plan.gains;
}

std::vector<double> vector_numbers(const nl::network<>& net, const nl::node2vec_walk& walk,
                                   const nl::embed_options& options) {
    return {nl::embed(net, walk, options).matrix().sum()};
}

} // namespace

TEST_CASE("measures, models and seed methods answer on awkward graphs", "[influence]") {
    for (const auto& [name, net] : awkward_graphs()) {
        for (std::size_t i = 0; const auto& measure : every_measure()) {
            CHECK(is_answered(name + ", measure " + std::to_string(i++),
                              [&] { return values_of(nl::centrality(net, measure)); }));
        }
        for (std::size_t i = 0; const auto& model : all_models()) {
            const std::string what = name + ", model " + std::to_string(i++);
            CHECK(is_answered(what, [&] { return spread_numbers(net, model); }));
            for (const auto& method :
                 seed_method_list{nl::greedy{5}, small_swarm, nl::reverse_sampling{}}) {
                for (const std::size_t k : {std::size_t{0}, std::size_t{1}, net.vertex_count()}) {
                    is_answered(what, [&] {
                        return seed_numbers(net, model, method, static_cast<std::int64_t>(k));
                    });
                }
            }
        }
        is_answered(name, [&] { return vector_numbers(net, {}, {.walks_per_vertex = 1}); });
    }
}

TEST_CASE("extreme parameters of measures, models and seeds are answered or refused",
          "[influence]") {
    const auto graphs = awkward_graphs();
    for (const auto& [name, net] : std::span(graphs).last(5)) {
        const auto sweep = [&](const std::string& value, const measure_list& measures,
                               const model_list& models, const seed_method_list& methods,
                               const std::vector<nl::embed_options>& trainings) {
            int number = 0;
            const auto what = [&] {
                return nl::detail::sentence(name, ", case ", number++, " with ", value);
            };
            for (const auto& measure : measures) {
                is_answered(what(), [&] { return values_of(nl::centrality(net, measure)); });
            }
            for (const auto& model : models) {
                is_answered(what(), [&] { return spread_numbers(net, model); });
            }
            for (const auto& method : methods) {
                is_answered(what(), [&] { return seed_numbers(net, all_models()[3], method, 2); });
            }
            for (const auto& training : trainings) {
                is_answered(what(), [&] { return vector_numbers(net, {}, training); });
            }
        };
        for (const double x : extreme_numbers) {
            auto mutating = small_swarm;
            mutating.mutation = x;
            sweep(nl::detail::sentence(x),
                  {nl::pagerank{.damping = x}, nl::pagerank{.tolerance = x}, nl::ksd{.alpha = x},
                   nl::ksd{.mu = x}, nl::non_backtracking_walks{.beta = x}},
                  {nl::sir{.beta = x}, nl::sir{.beta = 0.3, .gamma = x}, nl::independent_cascade{x},
                   nl::fixed_threshold{x, true}},
                  {nl::reverse_sampling{.epsilon = x, .memory_limit = 1e6},
                   nl::reverse_sampling{.samples_per_seed = x, .memory_limit = 1e6}, mutating},
                  {{.dimensions = 2, .walk_length = 5, .learning_rate = x}});
            is_answered(name, [&] {
                return vector_numbers(net, {x, 1}, {.dimensions = 2, .walk_length = 5});
            });
            is_answered(name, [&] {
                return vector_numbers(net, {1, x}, {.dimensions = 2, .walk_length = 5});
            });
        }
        for (const std::int64_t n : extreme_counts) {
            std::array swarms = {small_swarm, small_swarm, small_swarm, small_swarm, small_swarm};
            swarms[0].salps = swarms[1].iterations = swarms[2].rounds = n;
            swarms[3].fitness.steps = swarms[4].fitness.hidden = n;
            seed_method_list methods(swarms.begin(), swarms.end());
            methods.emplace_back(nl::greedy{n});
            sweep(std::to_string(n),
                  {nl::gravity{n}, nl::betweenness{.samples = n},
                   nl::non_backtracking_walks{.steps = n}},
                  {}, methods,
                  {{.dimensions = n, .walk_length = 5},
                   {.dimensions = 2, .walks_per_vertex = n},
                   {.dimensions = 2, .walk_length = n},
                   {.dimensions = 2, .walk_length = 5, .window = n},
                   {.dimensions = 2, .walk_length = 5, .negatives = n},
                   {.dimensions = 2, .walk_length = 5, .epochs = n}});
            CHECK(is_answered(name, [&] { return spread_numbers(net, nl::sir{}, n); }) == (n == 1));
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
