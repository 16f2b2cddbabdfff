#include "outputs.hpp"

#include "../plot/gnuplot.hpp"
#include "../plot/graphviz.hpp"
#include "../plot/tool.hpp"

#include <netlore/io/save_file.hpp>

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

} // namespace

void save(const std::string& file, const std::function<void(std::ostream&)>& write) {
    const auto write_unless_interrupted = [&](std::ostream& out) {
        write(out);
        if (interrupt::happened()) { throw nl::cancelled(); }
    };
    nl::detail::save_by_draft(file, write_unless_interrupted, interrupt::remove_if_killed);
}

void save_picture(const std::string& file, const std::string& picture) {
    save(file, [&](std::ostream& out) { out << picture; });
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
    if (chart) { save_picture(*chart, plot::rendered(panels, plot::format_of(*chart))); }
}

} // namespace cli
