#include "../text/format.hpp"
#include "influence_commands.hpp"
#include "load.hpp"
#include "models.hpp"
#include "network_outputs.hpp"

#include <netlore/centrality/centrality.hpp>
#include <netlore/io/vertex_list.hpp>
#include <netlore/spread/spread.hpp>

#include <sstream>

namespace cli {
namespace {

std::vector<std::size_t> seeds_of(const spread_command& asked, const nl::label_table& labels) {
    const auto read = [&](std::istream& input, std::string_view name) {
        auto seeds = nl::read_vertices(input, name, labels);
        if (seeds.empty()) { throw nl::read_error(name, "names no seeds"); }
        return seeds;
    };
    if (asked.seeds_file) { return read_input(*asked.seeds_file, read); }
    std::istringstream list(asked.seeds.value_or(""));
    return read(list, "--seeds");
}

void write_report(const spread_command& asked, const nl::spread_report<std::size_t>& report,
                  const nl::label_table& labels, session& common) {
    if (asked.curve) {
        table out(common.style, {"step", "susceptible", "infected", "recovered", "reached"});
        std::int64_t step = 0;
        for (const nl::spread_step& now : report.curve) {
            out.add({step++, now.susceptible, now.infected, now.recovered, now.reached()});
        }
        out.finish();
    } else if (asked.chances) {
        table out(common.style, {"vertex", "chance"});
        for (const std::size_t v : nl::top_vertices(report.chance, nl::max_vertices)) {
            out.add({labels[v], report.chance[v]});
        }
        out.finish();
    } else {
        table out(common.style, {"spread", "error"});
        out.add({report.mean, report.error});
        out.finish();
        return;
    }
    common.note(text::format("the spread is {:.6g} ± {:.2g}", report.mean, report.error));
}

/// The infected have a panel of their own, since they are often few among the others.
std::vector<plot::chart> epidemic_charts(const std::vector<nl::spread_step>& curve) {
    plot::chart states{
        "The mean course", {"step", plot::scale::whole_numbers, 0}, {.name = "vertices", .low = 0}};
    plot::chart outbreak{"The infected alone", states.x, states.y};
    const auto style = curve.size() <= 30 ? plot::look::marked_line : plot::look::line;
    double step = 0;
    for (const nl::spread_step& now : curve) {
        states.add("susceptible", style, {step, now.susceptible});
        states.add("infected", style, {step, now.infected});
        states.add("recovered", style, {step, now.recovered});
        outbreak.add("infected", style, {step++, now.infected});
    }
    return {states, outbreak};
}

} // namespace

void spread_command::run(session& common) const {
    const bool from_seeds = seeds || seeds_file;
    if ((curve || chances || outputs.chart) && !from_seeds) {
        throw nl::invalid_input("--curve, --chances and --plot need --seeds or --seeds-file");
    }
    outputs.check(common, seeds_file);
    const auto chosen = model_named(model, common);
    const auto options = common.with_run(nl::spread_options{.runs = runs});
    const auto loaded = load(common);
    if (from_seeds) {
        const auto sources = seeds_of(*this, loaded.labels);
        const auto report = with_labelled_errors(
            loaded.labels, [&] { return nl::spread(loaded.graph, chosen, sources, options); });
        export_network(
            outputs, loaded.graph, loaded.labels,
            {.scores = {{"seed", seed_places(loaded.graph, sources)}, {"chance", report.chance}}},
            common);
        outputs.draw_charts(epidemic_charts(report.curve));
        write_report(*this, report, loaded.labels, common);
        return;
    }
    const auto power = with_labelled_errors(
        loaded.labels, [&] { return nl::spreading_power(loaded.graph, chosen, options); });
    export_network(outputs, loaded.graph, loaded.labels,
                   {.scores = {{"spread", power}, {"error", power.error}}}, common);
    table out(common.style, {"vertex", "spread", "error"});
    for (const std::size_t v : nl::top_vertices(power, nl::max_vertices)) {
        out.add({loaded.labels[v], power[v], power.error[v]});
    }
    out.finish();
}

} // namespace cli
