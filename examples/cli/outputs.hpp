#pragma once

// The files that a command writes besides its results. They are written first, so that a reader who
// stops early, as `head` does, loses none.

#include "../plot/chart.hpp"
#include "session.hpp"

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace cli {

using optional_file = std::optional<std::string>;

/// Writes a file atomically. Its temporary file is removed even if a signal ends the program.
void save(const std::string& file, const std::function<void(std::ostream&)>& write);

/// Saves the bytes of a picture in the same way.
void save_picture(const std::string& file, const std::string& picture);

struct output_files {
    optional_file chart;   ///< drawn by gnuplot
    optional_file network; ///< drawn by Graphviz
    optional_file exported;
    optional_file vectors; ///< `-` stands for standard output.

    /// Throws if a file cannot be made or would replace an input. Call it before the work, so that
    /// none is lost. `other_input` is an input file that an option names.
    void check(const session& common, const optional_file& other_input = {}) const;

    /// Does nothing unless a chart was asked for.
    void draw_charts(const std::vector<plot::chart>& panels) const;
};

} // namespace cli
