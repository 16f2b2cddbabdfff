// The experiment of Zhang, Wang & Wang on IM-SSA: 30 seeds for the linear threshold model on a
// Barabási-Albert network of 500 vertices. Every spread is the mean of 20,000 fresh runs.

#include "../plot/layout.hpp"
#include "../plot/search_chart.hpp"
#include "shared/arguments.hpp"
#include "shared/tables.hpp"

#include <netlore/centrality.hpp>
#include <netlore/generate/barabasi_albert.hpp>
#include <netlore/influence.hpp>
#include <netlore/spread.hpp>
#include <netlore/structure/profile.hpp>

#include <iomanip>

namespace nl = netlore;

namespace {

using papers::print, papers::print_name;
using swarm_plan = nl::seed_plan<std::size_t>;

constexpr std::int64_t evaluation_runs = 20'000;

swarm_plan plan_by(const nl::network<>& g, const nl::any_seed_method<>& method) {
    return nl::select_seeds(g, nl::linear_threshold{}, 30, method, {.runs = evaluation_runs});
}

void print_statistics(const nl::network<>& g) {
    const nl::network_profile facts = nl::profile(g);
    std::cout << "The network";
    print_name("");
    print(12, "vertices", "edges", "degree", "max degree", "clustering", "diameter", "distance");
    print_name("");
    print(12, facts.vertices, facts.edges, facts.mean_degree, facts.max_degree, facts.clustering,
          facts.diameter, facts.mean_distance);
}

plot::chart print_fit(std::string_view name, const nl::surrogate_test& test) {
    plot::chart chart{std::string("The surrogate's test sets: ").append(name),
                      {"simulated spread"},
                      {"predicted spread"}};
    double squares = 0;
    for (std::size_t i = 0; i < test.simulated.size(); ++i) {
        squares += std::pow(test.predicted[i] - test.simulated[i], 2);
        chart.add("a set of seeds", plot::look::dots, {test.simulated[i], test.predicted[i]});
    }
    print_name(name);
    print(12, test.simulated.size(), test.correlation,
          std::sqrt(squares / static_cast<double>(test.simulated.size())));
    const plot::axis_range range(chart, chart.x, &plot::point::x);
    chart.add_guide("no error", {range.low, range.low}, {range.high, range.high});
    return chart;
}

void print_history(const nl::network<>& g, std::string_view name, const swarm_plan& plan,
                   std::initializer_list<std::int64_t> iterations) {
    print_name("iteration");
    for (const std::int64_t iteration : iterations) { print(9, iteration); }
    print_name(name);
    for (const std::int64_t iteration : iterations) {
        const auto later = std::ranges::upper_bound(plan.history, iteration, {},
                                                    &nl::milestone<std::size_t>::iteration);
        print(9, nl::spread(g, nl::linear_threshold{}, std::prev(later)->seeds,
                            {.runs = evaluation_runs})
                     .mean);
    }
}

plot::chart chart_history(const nl::network<>& g, std::string_view name, const swarm_plan& plan) {
    plot::search_chart chart;
    chart.add(name,
              nl::spread_by_iteration(g, nl::linear_threshold{}, plan, {.runs = evaluation_runs}));
    return std::move(chart).finish();
}

void print_search(const nl::network<>& g, const papers::arguments& given) {
    const swarm_plan as_published = plan_by(g, nl::published_im_ssa);
    const swarm_plan ours =
        plan_by(g, nl::im_ssa{.fitness = nl::surrogate_fitness{.test_sets = 1000}});
    std::cout << "\n\nThe surrogate's fit";
    print_name("");
    print(12, "test sets", "R", "rms error");
    given.draw("zhang_wang_wang_surrogate",
               {print_fit("published", as_published.surrogate.value_or(nl::surrogate_test{})),
                print_fit("im-ssa", ours.surrogate.value_or(nl::surrogate_test{}))});
    std::cout << "\n\nThe spread of the best set so far";
    print_history(g, "published", as_published, {0, 1, 2, 5, 10, 20, 50, 100});
    print_history(g, "im-ssa", ours, {0, 1, 2, 5, 10, 20, 50, 100, 400, 1600});
    if (given.figures.empty()) { return; }
    given.draw("zhang_wang_wang_search",
               {chart_history(g, "published", as_published), chart_history(g, "im-ssa", ours)});
}

plot::chart print_methods(const std::vector<nl::network<>>& networks) {
    const std::initializer_list<std::pair<std::string_view, nl::any_seed_method<>>> methods = {
        {"degree", nl::degree_centrality{}},
        {"betweenness", nl::betweenness{}},
        {"closeness", nl::closeness{}},
        {"pagerank", nl::pagerank{}},
        {"published", nl::published_im_ssa},
        {"im-ssa", nl::im_ssa{}},
        {"greedy", nl::greedy{}},
        {"reverse", nl::reverse_sampling{}}};
    std::cout << "\n\nThe mean spread on " << networks.size() << " such networks, and the lowest R";
    plot::chart chart{"The spread of 30 seeds", {"vertices reached"}, {""}};
    for (const auto& [name, method] : methods) {
        double total = 0;
        std::optional<double> lowest;
        for (const nl::network<>& g : networks) {
            const swarm_plan plan = plan_by(g, method);
            total += plan.spread.mean;
            if (plan.surrogate) {
                lowest = std::min(lowest.value_or(1), plan.surrogate->correlation);
            }
        }
        print_name(name);
        const double mean = total / static_cast<double>(networks.size());
        print(12, mean);
        chart.add("", plot::look::marks, {mean, static_cast<double>(chart.y.categories.size())});
        chart.y.categories.emplace_back(name);
        if (lowest) { print(12, *lowest); }
        std::cout.flush();
    }
    return chart;
}

void study_im_ssa(const papers::arguments& given) {
    std::vector<nl::network<>> networks;
    while (std::ssize(networks) < given.count(0, 1)) {
        networks.push_back(
            nl::barabasi_albert(500, given.count(1, 2), {.seed = networks.size() + 1}));
    }
    std::cout << std::fixed << std::setprecision(3);
    print_statistics(networks.front());
    print_search(networks.front(), given);
    given.draw("zhang_wang_wang_methods", {print_methods(networks)});
}

} // namespace

int main(int argc, char** argv) {
    return papers::run({argv, argv + argc},
                       {"zhang_wang_wang", "[NETWORKS [EDGES_PER_VERTEX]]", "10 3", 0, 2},
                       study_im_ssa);
}
