#pragma once

// The files that a command writes besides its results. They are written first, so that a reader who
// stops early, as `head` does, loses none.

#include "../plot/chart.hpp"
#include "session.hpp"

#include <netlore/io/write_options.hpp>

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace cli {

using optional_file = std::optional<std::string>;

/// Writes a file atomically. Its temporary file is removed even if a signal ends the program.
void save(const std::string& file, const std::function<void(std::ostream&)>& write);

struct output_files {
    optional_file chart;   ///< drawn by gnuplot
    optional_file network; ///< drawn by Graphviz
    optional_file exported;
    optional_file vectors; ///< `-` stands for standard output.

    /// Throws if a file cannot be made or would replace an input. Call it before the work, so that
    /// none is lost. `other_input` is an input file that an option names.
    void check(const session& common, const optional_file& other_input = {}) const;

    // Each does nothing unless its file was asked for.
    void draw_charts(const std::vector<plot::chart>& panels) const;
    void draw_seeds(const nl::directed_network<>& graph, const nl::label_table& labels,
                    const std::vector<std::size_t>& seeds) const;
    void draw_links(const nl::network<>& graph, const nl::label_table& labels,
                    const std::vector<nl::scored_link<std::size_t>>& links) const;
    void export_network(const nl::directed_network<>& graph, const nl::label_table& labels,
                        const nl::write_options<>& options, session& common) const;
};

/// Each seed's place in the list, from 1, and 0 for the other vertices.
nl::vertex_map<std::size_t, double> seed_places(const nl::directed_network<>& graph,
                                                const std::vector<std::size_t>& seeds);

} // namespace cli
