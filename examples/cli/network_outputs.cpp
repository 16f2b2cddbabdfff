#include "network_outputs.hpp"

#include "../plot/excerpt.hpp"
#include "../plot/tool.hpp"

#include <netlore/io/detail/output_file.hpp>
#include <netlore/io/detail/text/table_field.hpp>
#include <netlore/io/write_edge_list.hpp>
#include <netlore/io/write_graphml.hpp>

namespace cli {
namespace {

void note_formulas(const nl::label_table& labels, session& common) {
    for (std::size_t v = 0; v < labels.size(); ++v) {
        if (nl::detail::starts_formula(labels[v])) {
            common.note("in the exported CSV, a label that a spreadsheet would run starts with '; "
                        "TSV and GraphML leave labels as they are");
            return;
        }
    }
}

void draw_network(const std::string& file, const plot::sketch& network) {
    save_picture(file, plot::rendered(network, plot::format_of(file)));
}

} // namespace

void draw_seeds(const output_files& outputs, const nl::directed_network<>& graph,
                const nl::label_table& labels, const std::vector<std::size_t>& seeds) {
    if (!outputs.network) { return; }
    draw_network(*outputs.network, plot::excerpt(graph, labels, {"Seeds are orange", seeds}));
}

void draw_links(const output_files& outputs, const nl::network<>& graph,
                const nl::label_table& labels,
                const std::vector<nl::scored_link<std::size_t>>& links) {
    if (!outputs.network) { return; }
    const plot::marks marked{.meaning = links.empty() ? "No link is predicted"
                                                      : "Predicted links are dashed",
                             .links = links};
    draw_network(*outputs.network, plot::excerpt(nl::directed_network<>(graph), labels, marked));
}

void export_network(const output_files& outputs, const nl::directed_network<>& graph,
                    const nl::label_table& labels, const nl::write_options<>& options,
                    session& common) {
    if (!outputs.exported) { return; }
    const std::string ending = nl::detail::ending_of(*outputs.exported);
    const auto write = [&](const auto& net) {
        save(*outputs.exported, [&](std::ostream& out) {
            if (ending == ".graphml") {
                nl::write_graphml(out, net, labels, common.with_run(options));
            } else {
                nl::write_edge_list(out, net, labels, common.with_run(options),
                                    nl::detail::table_style_of(*outputs.exported));
            }
        });
    };
    // The commands hold an undirected network as arcs both ways.
    if (graph.topology().directed) {
        write(graph);
    } else {
        write(nl::network<>(graph));
    }
    if (ending == ".csv") { note_formulas(labels, common); }
}

nl::vertex_map<std::size_t, double> seed_places(const nl::directed_network<>& graph,
                                                const std::vector<std::size_t>& seeds) {
    std::vector<double> places(graph.vertex_count());
    double place = 0;
    for (const std::size_t v : seeds) { places[v] = ++place; }
    return {graph, std::move(places)};
}

} // namespace cli
