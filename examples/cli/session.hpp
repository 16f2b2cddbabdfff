#pragma once

#include "table.hpp"

#include <netlore/io/edge_list.hpp>

#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace cli {

namespace nl = netlore;

/// What all subcommands share: the input file, the common options, and the notes.
struct session {
    std::string file;
    nl::read_options reading;
    bool directed = false;
    std::uint64_t seed = 1;
    format style = format::automatic;

    /// Shown after the results, so that a failure is the only line on standard error.
    std::vector<std::string> notes;

    [[nodiscard]] nl::run_options run() const { return {.threads = reading.threads}; }

    /// Reads the file as an undirected network, for the methods that know no direction.
    nl::labelled_network<> load_undirected();
};

/// Calls `read(stream, name)` on a file, or on standard input for `-`.
template <class Read> auto read_input(const std::string& path, Read read) {
    if (path == "-" && std::cin.eof()) {
        throw nl::invalid_input("only one file can be standard input");
    }
    if (path == "-") { return read(std::cin, "standard input"); }
    auto file = nl::open_file(path);
    return read(file, path);
}

} // namespace cli
