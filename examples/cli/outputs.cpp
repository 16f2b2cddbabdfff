#include "outputs.hpp"

#include "../plot/excerpt.hpp"
#include "../plot/gnuplot.hpp"
#include "../plot/tool.hpp"

#include <netlore/io/detail/text/table_field.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/write_edge_list.hpp>
#include <netlore/io/write_graphml.hpp>

#include <unistd.h>

#include <algorithm>
#include <filesystem>

namespace cli {
namespace {

void check_destination(const std::filesystem::path& out, const std::vector<std::string>& inputs) {
    std::error_code unknown;
    const auto folder = out.has_parent_path() ? out.parent_path() : ".";
    if (!is_directory(folder, unknown)) { throw nl::write_error(out, "its folder does not exist"); }
    nl::detail::check_names_file(out);
    if (!is_other(out, unknown) && !is_symlink(out, unknown) && access(folder.c_str(), W_OK) != 0) {
        throw nl::write_error(out, std::generic_category().message(errno));
    }
    for (const std::string& file : inputs) {
        if (equivalent(out, file, unknown)) { throw nl::write_error(out, "it is the input"); }
    }
}

void check_export_name(const std::string& file) {
    if (!nl::detail::is_one_of(nl::detail::ending_of(file), ".graphml .csv .tsv .txt .edges")) {
        throw nl::write_error(file, "--export takes .graphml, .csv, .tsv, .txt or .edges");
    }
}

void note_formulas(const nl::label_table& labels, session& common) {
    for (std::size_t v = 0; v < labels.size(); ++v) {
        if (nl::detail::starts_formula(labels[v])) {
            common.note("in the exported CSV, a label that a spreadsheet would run starts with '; "
                        "TSV and GraphML leave labels as they are");
            return;
        }
    }
}

template <class Subject> void save_picture(const std::string& file, const Subject& subject) {
    const std::string picture = plot::rendered(subject, plot::format_of(file));
    save(file, [&](std::ostream& out) { out << picture; });
}

} // namespace

void save(const std::string& file, const std::function<void(std::ostream&)>& write) {
    const auto write_unless_interrupted = [&](std::ostream& out) {
        write(out);
        if (interrupt::happened()) { throw nl::cancelled(); }
    };
    nl::detail::save_by_draft(file, write_unless_interrupted, interrupt::remove_if_killed);
}

void output_files::check(const session& common, const optional_file& other_input) const {
    std::vector<std::string> inputs = common.files;
    if (other_input) { inputs.push_back(*other_input); }
    std::vector<std::filesystem::path> taken;
    for (const optional_file& file : {chart, network, exported, vectors}) {
        if (!file || (file == "-" && file == vectors)) { continue; }
        check_destination(*file, inputs);
        std::error_code unknown;
        const auto full = weakly_canonical(std::filesystem::absolute(*file), unknown);
        if (std::ranges::contains(taken, full)) {
            throw nl::write_error(*file, "two options name it");
        }
        taken.push_back(full);
    }
    if (exported) { check_export_name(*exported); }
    if (chart) { plot::check_gnuplot(*chart); }
    if (network) { plot::check_graphviz(*network); }
}

void output_files::draw_charts(const std::vector<plot::chart>& panels) const {
    if (chart) { save_picture(*chart, panels); }
}

void output_files::draw_seeds(const nl::directed_network<>& graph, const nl::label_table& labels,
                              const std::vector<std::size_t>& seeds) const {
    if (!network) { return; }
    save_picture(*network, plot::excerpt(graph, labels, {"Seeds are orange", seeds}));
}

void output_files::draw_links(const nl::network<>& graph, const nl::label_table& labels,
                              const std::vector<nl::scored_link<std::size_t>>& links) const {
    if (!network) { return; }
    const plot::marks marked{.meaning = links.empty() ? "No link is predicted"
                                                      : "Predicted links are dashed",
                             .links = links};
    save_picture(*network, plot::excerpt(nl::directed_network<>(graph), labels, marked));
}

void output_files::export_network(const nl::directed_network<>& graph,
                                  const nl::label_table& labels, const nl::write_options<>& options,
                                  session& common) const {
    if (!exported) { return; }
    const std::string ending = nl::detail::ending_of(*exported);
    const auto write = [&](const auto& net) {
        save(*exported, [&](std::ostream& out) {
            if (ending == ".graphml") {
                nl::write_graphml(out, net, labels, common.with_run(options));
            } else {
                nl::write_edge_list(out, net, labels, common.with_run(options),
                                    nl::detail::table_style_of(*exported));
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
