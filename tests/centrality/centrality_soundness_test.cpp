#include "centrality/every_measure.hpp"
#include "helpers/soundness.hpp"

#include <netlore/centrality.hpp>
#include <netlore/generate.hpp>

#include <ranges>

namespace {

/// Runs one kind of call on one graph. An answer must also pass the checks of its kind.
struct measure_sweep {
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
};

} // namespace

TEST_CASE("measures answer on awkward graphs", "[centrality]") {
    for (const named_graph& graph : awkward_graphs()) {
        const measure_sweep check{graph};
        for (const auto& [i, measure] : std::views::enumerate(every_measure())) {
            check.measure("measure " + std::to_string(i), measure, answered);
        }
    }
}

TEST_CASE("extreme parameters of measures are answered only within their ranges", "[centrality]") {
    for (const named_graph& graph : larger_graphs()) {
        const measure_sweep check{graph};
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

TEST_CASE("relabelling the vertices permutes every measure", "[centrality]") {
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
