#include "influence_inputs.hpp"

#include <netlore/centrality.hpp>
#include <netlore/influence.hpp>
#include <netlore/spread.hpp>

#include <numeric>

namespace bench {
namespace {

result time_ranking(const request& asked) {
    const std::map<std::string, nl::any_measure<>> measures = {
        {"k-shell", nl::k_shell{}},
        {"degree", nl::degree_centrality{}},
        {"cnc+", nl::cnc_plus{}},
        {"ksd", nl::ksd{}},
        {"ncae", nl::ncae{}},
        {"h-index", nl::h_index{}},
        {"gravity", nl::gravity{}},
        {"nb", nl::non_backtracking_walks{}},
        {"eigenvector", nl::eigenvector_centrality{}},
        {"pagerank:tolerance=1e-9", nl::pagerank{.tolerance = 1e-9}},
        {"closeness", nl::closeness{}},
        {"harmonic", nl::harmonic_closeness{}},
        {"betweenness", nl::betweenness{}},
        {"betweenness:samples=64", nl::betweenness{.samples = 64}},
    };
    const auto& measure = measures.at(asked.method);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::centrality(g, measure); },
        [](const auto& scores) { return answer(scores.begin(), scores.end()); });
}

answer mean_power(const nl::spread_map<std::size_t>& power) {
    return {std::accumulate(power.begin(), power.end(), 0.0) / static_cast<double>(power.size())};
}

result time_power(const request& asked) {
    const auto model = model_of(asked);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::spreading_power(g, model); }, mean_power);
}

result time_one_way_power(const request& asked) {
    return best_time([net = randomly_directed(asked),
                      model = model_of(asked)] { return nl::spreading_power(net, model); },
                     mean_power);
}

result time_spread(const request& asked) {
    const auto model = model_of(asked);
    const auto seeds = highest_degree_seeds(nl::read_edge_list(asked.file).graph);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::spread(g, model, seeds, {.runs = 10'000}); },
        [](const nl::spread_estimate& reach) { return answer{reach.mean}; });
}

result time_seeds(const request& asked) {
    const auto model = model_of(asked);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::select_seeds(g, model, seed_count).seeds; },
        [&](const auto& seeds) { return spread_of(asked, seeds); });
}

result time_seed_method(const request& asked) {
    const std::map<std::string, nl::any_seed_method<>> methods = {{"greedy", nl::greedy{}},
                                                                  {"im-ssa", nl::im_ssa{}}};
    return time_on_graph(
        asked,
        [&](const auto& g) {
            return nl::select_seeds(g, nl::linear_threshold{}, 10, methods.at(asked.method));
        },
        [](const auto& plan) { return answer{plan.spread.mean}; });
}

const job_list influence_jobs = {
    {"ten-seeds", time_seed_method},       {"rank", time_ranking},  {"power", time_power},
    {"one-way-power", time_one_way_power}, {"spread", time_spread}, {"seeds", time_seeds}};

} // namespace
} // namespace bench
