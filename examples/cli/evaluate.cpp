#include "../text/format.hpp"
#include "link_commands.hpp"
#include "predictors.hpp"

#include <netlore/hetero/split_relation.hpp>
#include <netlore/io/pair_list.hpp>
#include <netlore/link/evaluation/evaluate.hpp>
#include <netlore/link/evaluation/temporal_split.hpp>

#include <cmath>

namespace cli {
namespace {

void write_reports(const std::vector<named_predictor>& predictors,
                   const std::vector<nl::evaluation>& reports, bool matched, format style) {
    using metric = std::pair<std::string, nl::summary nl::evaluation::*>;
    const metric hits = {"hits", &nl::evaluation::hits};
    const metric mrr = {"mrr", &nl::evaluation::reciprocal_rank};
    const auto is_sampled = [](const nl::evaluation& report) { return report.auc_error.count > 0; };
    const bool some_sampled = std::ranges::any_of(reports, is_sampled);
    std::vector<metric> metrics = {hits, mrr};
    if (matched) { metrics.emplace_back("matched_auc", &nl::evaluation::pool_auc); }
    if (!std::ranges::all_of(reports, is_sampled)) {
        metrics.insert(metrics.begin(), {{"ap", &nl::evaluation::average_precision},
                                         {"precision", &nl::evaluation::precision}});
    }

    std::vector<std::string> columns = {"index", "auc", "auc_sd"};
    if (some_sampled) { columns.emplace_back("auc_error"); }
    for (const auto& [name, member] : metrics) { columns.push_back(name); }
    for (const auto& [name, member] : metrics) { columns.push_back(name + "_sd"); }
    table out(style, columns);
    for (std::size_t i = 0; i < reports.size(); ++i) {
        const nl::evaluation& report = reports[i];
        std::vector<cell> row = {predictors[i].name, report.auc.mean, report.auc.sd};
        if (some_sampled) { row.emplace_back(report.auc_error.mean); }
        for (const auto part : {&nl::summary::mean, &nl::summary::sd}) {
            for (const auto& [name, member] : metrics) {
                const nl::summary& measured = report.*member;
                cell& value = row.emplace_back(std::in_place_type<std::nullptr_t>);
                if (measured.count > 0) { value = measured.*part; }
            }
        }
        out.add(row);
    }
    out.finish();
}

/// The ROC curves, and the precision-recall curves unless every AUC was sampled.
std::vector<plot::chart> ranking_charts(const std::vector<named_predictor>& predictors,
                                        const std::vector<nl::evaluation>& reports) {
    const auto share = [](const char* name) {
        return plot::axis{.name = name, .low = 0, .high = 1};
    };
    plot::chart roc{"ROC curve", share("false positive rate"), share("true positive rate")};
    plot::chart precision{
        "Precision-recall curve", share("recall"), {.name = "precision", .low = 0}};
    for (std::size_t i = 0; i < reports.size(); ++i) {
        plot::series rates{.name = predictors[i].name, .points = {{0, 0}}};
        for (const nl::curve_point& point : reports[i].curve.points) {
            rates.points.push_back({point.false_positive_rate.mean, point.recall});
            if (point.precision.count > 0) {
                precision.add(rates.name, plot::look::line, {point.recall, point.precision.mean});
            }
        }
        rates.points.push_back({1, 1});
        roc.data.push_back(rates);
    }
    roc.add_guide("chance", {0, 0}, {1, 1});
    if (precision.data.empty()) { return {roc}; }
    return {roc, precision};
}

} // namespace

void evaluate_command::run(session& common) const {
    const bool temporal = split == "temporal";
    if (temporal && nl::split_count(options) > 1) {
        throw nl::invalid_input(
            "there is only one temporal split, so --repeats and --folds do not apply");
    }
    nl::evaluate_options chosen = common.with_run(options);
    chosen.split = split == "connected" ? nl::split_kind::connected : nl::split_kind::random;

    if (temporal && index.between) {
        throw nl::invalid_input("a typed network has no temporal split");
    }
    outputs.check(common, test_pairs);
    common.reading.timed = temporal;
    auto [predictors, links] = predictors_and_input(index, common);
    nl::labelled_network<>& loaded = links.plain;
    if (protocol && links.relation().on(loaded.graph).direct()) {
        throw nl::invalid_input("--protocol does not apply: the pairs of this relation are edges, "
                                "and a share of those is held out");
    }

    const auto split_number = [&](std::int64_t round) {
        if (links.typed) {
            return nl::split_relation(loaded.graph, links.relation(),
                                      protocol.value_or(nl::hidden_protocol::leak_free), chosen,
                                      round);
        }
        if (temporal) { return nl::temporal_split(loaded.graph, loaded.history, chosen); }
        if (!test_pairs) { return nl::split_links(loaded.graph, chosen, round); }
        const auto given = read_input(*test_pairs, [&](std::istream& input, std::string_view name) {
            return nl::read_test_pairs(input, name, loaded, common.with_run(nl::read_options{}));
        });
        return nl::hold_out(loaded.graph, given.links, given.non_links, common.run());
    };
    std::vector<nl::evaluation> reports(predictors.size());
    for (std::int64_t round = 0; round < nl::split_count(chosen); ++round) {
        const auto shared = split_number(round);
        for (std::size_t i = 0; i < predictors.size(); ++i) {
            reports[i] += nl::evaluate(shared, predictors[i].method, chosen);
        }
    }
    outputs.draw_charts(ranking_charts(predictors, reports));
    write_reports(predictors, reports, chosen.sampling == nl::negative_sampling::degree_matched,
                  common.style);

    for (std::size_t i = 0; i < reports.size(); ++i) {
        if (!reports[i].choices.empty()) {
            common.note(text::format("on the first split, {} chose {}", predictors[i].name,
                                     reports[i].choices.front()));
        }
        if (reports[i].auc_error.count > 0 && chosen.comparisons == 0) {
            common.note(
                text::format("{}: AUC is sampled, with the standard error auc_error, since the "
                             "exact value would take long; --exact insists",
                             predictors[i].name));
        }
    }
    const nl::summary held_out = reports.front().probe_links;
    common.note(
        text::format("splits: {}, each with {:.0f} links held out", held_out.count, held_out.mean));
    const double wanted =
        std::round(chosen.test_share * static_cast<double>(loaded.graph.edge_count()));
    if (chosen.split == nl::split_kind::connected && !links.typed && held_out.mean < wanted) {
        common.note(text::format("holding out all {:.0f} would disconnect the graph", wanted));
    }
}

} // namespace cli
