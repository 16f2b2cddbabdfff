#include "helpers/soundness.hpp"

#include <netlore/generate.hpp>
#include <netlore/hetero.hpp>
#include <netlore/link.hpp>

#include <thread>

namespace {

using predictor_list = std::vector<nl::any_predictor<>>;

predictor_list every_index() {
    return {nl::common_neighbours{},
            nl::adamic_adar{},
            nl::resource_allocation{},
            nl::jaccard{},
            nl::salton{},
            nl::sorensen{},
            nl::hub_promoted{},
            nl::hub_depressed{},
            nl::leicht_holme_newman{},
            nl::preferential_attachment{},
            nl::local_path{},
            nl::l3{},
            nl::local_random_walk{},
            nl::superposed_random_walk{},
            nl::katz{},
            nl::random_walk_with_restart{},
            nl::leicht_holme_newman_global{},
            nl::matrix_forest{},
            nl::average_commute_time{},
            nl::cos_plus{},
            nl::simrank{}};
}

std::vector<double> link_numbers(const nl::network<>& net, const nl::any_predictor<>& method,
                                 std::int64_t k = 100) {
    const auto model = nl::fit(net, method);
    std::vector<double> numbers = model.score(all_pairs(net.vertex_count()));
    for (const auto& link : model.top_links(k)) { numbers.push_back(link.score); }
    for (const auto& links : model.top_per_vertex(k)) {
        for (const auto& link : links) { numbers.push_back(link.score); }
    }
    return numbers;
}

std::vector<double> metric_numbers(const nl::network<>& net, const nl::any_predictor<>& method,
                                   const nl::evaluate_options& options) {
    const nl::evaluation report = nl::evaluate(net, method, options);
    return {report.auc.mean, report.auc.sd, report.average_precision.mean, report.precision.mean,
            report.reciprocal_rank.mean};
}

/// Checks the lists against the scores of all pairs: they hold every non-link with a score.
void check_complete_lists(const nl::network<>& net, const std::vector<double>& numbers) {
    const pair_list pairs = all_pairs(net.vertex_count());
    std::vector<double> candidates;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (numbers.at(i) != 0 && !linked(net, pairs[i].first, pairs[i].second)) {
            candidates.push_back(numbers[i]);
        }
    }
    std::ranges::sort(candidates, std::greater{});
    // Each candidate is listed once for the graph, and once for each of its ends.
    REQUIRE(numbers.size() == pairs.size() + (3 * candidates.size()));
    check_near(std::span(numbers).subspan(pairs.size(), candidates.size()), candidates, 1e-8);
}

/// What a split of three tenths of the edges comes to.
outcome evaluation_of(const named_graph& graph) {
    if (graph.net.edge_count() <= 1) { return refused("leaves none to test on"); }
    return answered_if(graph.name != "complete", "the graph is complete");
}

/// One sweep's checks of predictors and of evaluations, on one graph.
struct link_case {
    const named_graph* graph;

    void predictor(const std::string& name, const nl::any_predictor<>& method,
                   const outcome& expected) const {
        check_outcome(graph->name + ", " + name, expected,
                      [&] { return link_numbers(graph->net, method); });
    }

    void evaluation(const std::string& name, const nl::evaluate_options& options,
                    const outcome& expected) const {
        check_outcome(graph->name + ", " + name, expected,
                      [&] { return metric_numbers(graph->net, nl::jaccard{}, options); });
    }
};

} // namespace

TEST_CASE("every predictor answers on awkward graphs", "[link]") {
    predictor_list methods = every_index();
    methods.insert(methods.end(), {nl::automatic{}, nl::learned{}});
    for (const named_graph& graph : awkward_graphs()) {
        const nl::network<>& net = graph.net;
        for (std::size_t i = 0; i < methods.size(); ++i) {
            CAPTURE(graph.name, i);
            if (const auto numbers = check_outcome("lists", answered,
                                                   [&] { return link_numbers(net, methods[i]); })) {
                check_complete_lists(net, *numbers);
            }
            const auto metrics = check_outcome("metrics", evaluation_of(graph), [&] {
                return metric_numbers(net, methods[i], {.test_share = 0.3});
            });
            if (metrics) {
                CHECK(std::ranges::all_of(*metrics, [](double x) { return x >= 0 && x <= 1; }));
            }
        }
        check_outcome(graph.name + ", deepwalk", answered,
                      [&] { return link_numbers(net, nl::deepwalk{}); });
    }
}

TEST_CASE("an extreme real parameter is answered within its range, and else refused", "[link]") {
    const auto graphs = awkward_graphs();
    for (const named_graph& graph : std::span(graphs).last(5)) {
        const link_case check{&graph};
        for (const double x : extreme_numbers) {
            CAPTURE(x);
            const bool tiny = x > 0 && x < 1;
            const bool positive = x > 0 && std::isfinite(x);
            const std::string fraction = " must lie strictly between 0 and 1";
            // Each of these graphs has a spectral radius above 1.
            check.predictor("katz", nl::katz{x},
                            answered_if(tiny, positive ? "diverges" : "beta must be positive"));
            check.predictor("rwr", nl::random_walk_with_restart{x},
                            answered_if(tiny, "c" + fraction));
            check.predictor("forest", nl::matrix_forest{x},
                            answered_if(tiny || x == 1, "alpha must be positive"));
            check.predictor("lhn2", nl::leicht_holme_newman_global{x},
                            answered_if(tiny, "phi" + fraction));
            check.predictor("simrank", nl::simrank{x}, answered_if(tiny, "decay" + fraction));
            check.predictor("simrank's memory", nl::simrank{0.5, x},
                            answered_if(x > 1, "memory_limit"));
            // The largest epsilon is valid, but the scores overflow.
            check.predictor("lp", nl::local_path{x},
                            answered_if(x >= 0 && x <= 1,
                                        positive ? "a score is inf" : "epsilon must be finite"));
            check.evaluation(
                "test share", {.test_share = x},
                refused(tiny ? "leaves none to test on" : "the test share" + fraction));
        }
    }
}

TEST_CASE("an extreme count is answered within its range, and else refused", "[link]") {
    const auto graphs = awkward_graphs();
    for (const named_graph& graph : std::span(graphs).last(5)) {
        const link_case check{&graph};
        for (const std::int64_t n : extreme_counts) {
            CAPTURE(n);
            const bool huge = n > 1;
            const std::string bound = huge ? " must be at most" : " must be at least";
            check.predictor("lp", nl::local_path{.order = n}, refused("order" + bound));
            check.predictor("lp's hubs", nl::local_path{.hub_limit = n},
                            answered_if(n >= 0, "hub_limit" + bound));
            check.predictor("l3", nl::l3{n}, answered_if(n >= 0, "hub_limit" + bound));
            check.predictor("lrw", nl::local_random_walk{n}, answered_if(n == 1, "steps" + bound));
            check.predictor("srw", nl::superposed_random_walk{n},
                            answered_if(n == 1, "steps" + bound));
            for (const auto& method : every_index()) {
                check_outcome(graph.name + ", k", answered_if(n >= 0, "k" + bound),
                              [&] { return link_numbers(graph.net, method, n); });
            }

            const auto valid_if = [&](bool valid, const std::string& refusal) {
                return valid ? evaluation_of(graph) : refused(refusal);
            };
            const std::string too_many = "makes more than 1000000000 splits";
            check.evaluation("folds", {.test_share = 0.3, .folds = n},
                             valid_if(n == 0, huge ? too_many : "folds" + bound));
            check.evaluation("repeats", {.test_share = 0.3, .repeats = n},
                             valid_if(n == 1, huge ? too_many : "repeats" + bound));
            check.evaluation("precision", {.test_share = 0.3, .precision_at = n},
                             valid_if(n >= 1, "precision_at" + bound));
            check.evaluation("hits", {.test_share = 0.3, .hits_at = n},
                             valid_if(n >= 1, "hits_at" + bound));
            check.evaluation("negatives", {.test_share = 0.3, .negatives = n},
                             valid_if(n == 0 || n == 1, "negatives" + bound));
            check.evaluation("comparisons", {.test_share = 0.3, .comparisons = n},
                             valid_if(n == 0, "comparisons" + bound));
        }
    }
}

TEST_CASE("relabelling the vertices permutes every index, and threads change none", "[link]") {
    const auto net = nl::erdos_renyi(30, 0.1, {.seed = GENERATE(1U, 2U)});
    std::vector<std::size_t> names;
    const auto other = relabelled(net, names);
    const pair_list pairs = all_pairs(30);
    pair_list renamed;
    for (const auto& [u, v] : pairs) { renamed.emplace_back(names[v], names[u]); }
    for (const auto& method : every_index()) {
        const auto scores = nl::fit(net, method, {.threads = 1}).score(pairs, {.threads = 1});
        CHECK(scores == nl::fit(net, method, {.threads = 3}).score(pairs, {.threads = 3}));
        check_near(nl::fit(other, method).score(renamed), scores, 1e-8);
    }
}

TEST_CASE("every fitted model answers many threads at once", "[link]") {
    const auto net = nl::watts_strogatz(120, 6, 0.2);
    predictor_list methods = every_index();
    methods.emplace_back(nl::learned{});
    for (const auto& method : methods) {
        const auto model = nl::fit(net, method);
        std::array<std::vector<double>, 4> answers;
        const auto ask = [&](std::vector<double>& numbers) {
            for (std::size_t u = 1; u < 12; ++u) {
                numbers.push_back(model.top_for(u, 3).at(0).score + model.score(0, u));
            }
        };
        {
            std::vector<std::jthread> threads;
            for (auto& numbers : std::span(answers).subspan(1)) {
                threads.emplace_back(ask, std::ref(numbers));
            }
        }
        ask(answers[0]);
        CHECK(std::count(answers.begin(), answers.end(), answers[0]) == 4);
    }
}

TEST_CASE("a cancellation reaches the caller of every predictor", "[link]") {
    const auto net = nl::watts_strogatz(120, 6, 0.2);
    std::stop_source source;
    source.request_stop();
    const nl::run_options stopped{.stop = source.get_token()};
    predictor_list methods = every_index();
    methods.insert(methods.end(), {nl::learned{}, nl::deepwalk{}});
    for (const auto& method : methods) {
        CHECK_THROWS_AS(nl::top_links(net, method, 5, stopped), nl::cancelled);
    }
}
