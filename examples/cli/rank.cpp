#include "influence_commands.hpp"
#include "load.hpp"
#include "measures.hpp"
#include "network_outputs.hpp"

#include <netlore/influence/judge.hpp>
#include <netlore/spread/epidemic.hpp>

#include <algorithm>
#include <chrono>

namespace cli {
namespace {

using score_map = nl::vertex_map<std::size_t, double>;

std::vector<named_measure> measures_named(std::string_view list, const session& common) {
    std::vector<named_measure> measures;
    for (policy_spec& spec : policy_spec::list(list, common.seed)) {
        measures.push_back(measure_named(spec));
    }
    return measures;
}

/// Throws if the measure would ignore --directed or --weighted.
void check_honoured(const named_measure& chosen, const session& common) {
    if (common.directed && !chosen.follows_direction) {
        throw nl::invalid_input(chosen.name + " knows no direction; with --directed, use degree, "
                                              "nb, pagerank, closeness, harmonic or betweenness");
    }
    if (!common.reading.weighted && chosen.name.contains("invert-weights")) {
        throw nl::invalid_input("invert-weights needs --weighted");
    }
    if (common.reading.weighted && !chosen.uses_weights) {
        throw nl::invalid_input(chosen.name +
                                " has no weighted form; with --weighted, use degree, "
                                "eigenvector, pagerank, closeness, harmonic or betweenness");
    }
}

/// The betas to judge at. One without a value stands for the edges' weights.
std::vector<std::optional<double>> betas_on(const nl::directed_network<>& graph,
                                            const rank_command& asked) {
    std::vector<std::optional<double>> all;
    all.reserve(asked.betas.size());
    for (const double beta : asked.betas) {
        all.push_back(nl::sir{beta, asked.gamma}.beta_on(graph));
    }
    if (!all.empty()) { return all; }
    const auto usual = nl::sir{.gamma = asked.gamma}.beta_on(graph);
    if (!asked.outputs.chart) { return {usual}; }
    if (!usual) { throw nl::invalid_input("with --weighted, --plot needs --beta"); }
    for (const double times : {0.5, 0.75, 1.0, 1.25, 1.5}) {
        if (times * *usual <= 1) { all.emplace_back(times * *usual); }
    }
    return all;
}

} // namespace

void rank_command::run(session& common) const {
    outputs.check(common);
    if (judge) {
        run_judge(common);
        return;
    }
    const bool plain = !common.directed && !common.reading.weighted;
    auto measures = measures_named(by.value_or(plain ? "ncae" : "pagerank"), common);
    std::vector<std::string> columns = {"vertex"};
    for (const named_measure& chosen : measures) {
        check_honoured(chosen, common);
        columns.push_back(chosen.name);
    }
    const auto loaded = load(common);
    if (!by && loaded.graph.topology().directed) { // The file declares itself directed.
        measures = measures_named("pagerank", common);
        columns.back() = measures.back().name;
    }
    nl::write_options<> found;
    auto& scores = found.scores;
    for (const named_measure& chosen : measures) {
        scores.push_back({chosen.name, nl::centrality(loaded.graph, chosen.measure, common.run())});
    }
    const auto best = nl::top_vertices(scores.front().values, top.value_or(nl::max_vertices));
    export_network(outputs, loaded.graph, loaded.labels, found, common);
    table out(common.style, columns);
    std::vector<cell> row(columns.size());
    for (const std::size_t v : best) {
        row[0] = loaded.labels[v];
        for (std::size_t i = 0; i < scores.size(); ++i) { row[i + 1] = scores[i].values[v]; }
        out.add(row);
    }
    out.finish();
}

void rank_command::run_judge(session& common) const {
    const auto measures = measures_named(
        by.value_or("degree,k-shell,cnc,cnc-plus,ksd,h-index,ncae,ncae-product,nb,pagerank"),
        common);
    const auto graph = load(common).graph;
    const auto all_betas = betas_on(graph, *this);

    std::vector<std::pair<score_map, double>> timed;
    for (const named_measure& chosen : measures) {
        const auto start = std::chrono::steady_clock::now();
        const auto scores = nl::centrality(graph, chosen.measure, common.run());
        timed.emplace_back(
            scores,
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::vector<std::vector<cell>> rows;
    plot::chart chart{"Agreement with SIR",
                      {"β"},
                      {tau == nl::tau_variant::a ? "Kendall's τ-a" : "Kendall's τ-b"}};
    for (const auto& beta : all_betas) {
        const nl::ranking_judge against_sir(
            graph, nl::sir{beta, gamma},
            common.with_run(nl::judge_options{.runs = runs, .top = top.value_or(10), .tau = tau}));
        for (std::size_t i = 0; i < measures.size(); ++i) {
            const nl::verdict verdict = against_sir(timed[i].first);
            rows.push_back({measures[i].name, or_nothing(beta), verdict.monotonicity, verdict.tau,
                            against_sir.noise().tau, verdict.overlap, timed[i].second});
            chart.add(measures[i].name, plot::look::marked_line, {beta.value_or(0), verdict.tau});
        }
        if (all_betas.size() > 1) {
            chart.add("second SIR", plot::look::guide, {beta.value_or(0), against_sir.noise().tau});
        }
    }
    chart.sort_points();
    outputs.draw_charts({chart});
    table out(common.style,
              {"measure", "beta", "monotonicity", "tau", "sir_tau", "overlap", "seconds"});
    for (const auto& row : rows) { out.add(row); }
    out.finish();
    common.note(tau == nl::tau_variant::a ? "tau is Kendall's tau-a" : "tau is Kendall's tau-b");
    common.note("sir_tau is that of a second SIR estimate, which only noise keeps from 1");
}

} // namespace cli
