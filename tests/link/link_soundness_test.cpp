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

} // namespace

TEST_CASE("every predictor answers on awkward graphs", "[link]") {
    predictor_list methods = every_index();
    methods.insert(methods.end(), {nl::automatic{}, nl::learned{}});
    for (const auto& [name, net] : awkward_graphs()) {
        for (std::size_t i = 0; i < methods.size(); ++i) {
            const std::string what = name + ", predictor " + std::to_string(i);
            CHECK(is_answered(what, [&] { return link_numbers(net, methods[i]); }));
            is_answered(what, [&] { return metric_numbers(net, methods[i], {.test_share = 0.3}); });
        }
        is_answered(name, [&] { return link_numbers(net, nl::deepwalk{}); });
    }
}

TEST_CASE("extreme parameters of predictors and splits are answered or refused", "[link]") {
    const auto graphs = awkward_graphs();
    for (const auto& [name, net] : std::span(graphs).last(5)) {
        const auto sweep = [&](const std::string& value, const predictor_list& methods,
                               const std::vector<nl::evaluate_options>& trials) {
            for (std::size_t i = 0; i < methods.size() + trials.size(); ++i) {
                is_answered(nl::detail::sentence(name, ", case ", i, " with ", value), [&] {
                    return i < methods.size()
                               ? link_numbers(net, methods[i])
                               : metric_numbers(net, nl::jaccard{}, trials[i - methods.size()]);
                });
            }
        };
        for (const double x : extreme_numbers) {
            sweep(nl::detail::sentence(x),
                  {nl::katz{x}, nl::random_walk_with_restart{x}, nl::matrix_forest{x},
                   nl::leicht_holme_newman_global{x}, nl::simrank{x}, nl::simrank{0.5, x},
                   nl::local_path{x}},
                  {{.test_share = x}});
        }
        for (const std::int64_t n : extreme_counts) {
            sweep(std::to_string(n),
                  {nl::local_path{.order = n}, nl::local_path{.hub_limit = n}, nl::l3{n},
                   nl::local_random_walk{n}, nl::superposed_random_walk{n}},
                  {{.test_share = 0.3, .folds = n},
                   {.test_share = 0.3, .repeats = n},
                   {.test_share = 0.3, .precision_at = n},
                   {.test_share = 0.3, .hits_at = n},
                   {.test_share = 0.3, .negatives = n},
                   {.test_share = 0.3, .comparisons = n}});
            for (const auto& method : every_index()) {
                CHECK(is_answered(name, [&] { return link_numbers(net, method, n); }) == (n >= 0));
            }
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
