#pragma once

#include "input_file.hpp"
#include "interrupt.hpp"
#include "progress_bar.hpp"
#include "table.hpp"

#include <netlore/io/edge_list.hpp>
#include <netlore/io/typed_network.hpp>

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace cli {

namespace nl = netlore;

/// What all subcommands share: the input files, the common options, and the notes.
struct session {
    std::vector<std::string> files;
    nl::read_options reading;
    bool directed = false;   ///< --directed overrides what the file declares.
    bool undirected = false; ///< So does --undirected.
    std::uint64_t seed = 1;
    format style = format::automatic;

    /// These are shown after the results, so that a failure is the only line on standard error.
    std::vector<std::string> notes;

    void note(std::string text) {
        if (!std::ranges::contains(notes, text)) { notes.push_back(std::move(text)); }
    }

    [[nodiscard]] nl::run_options run() const { return with_run(nl::run_options{}); }

    /// Returns `options` with the user's threads and random seed, the progress bar and Ctrl-C.
    template <class Options> [[nodiscard]] Options with_run(Options options) const {
        options.threads = reading.threads;
        options.on_progress = progress_bar::callback();
        options.stop = interrupt::token();
        if constexpr (requires { options.seed; }) { options.seed = seed; }
        return options;
    }

    /// Reads the file as directed if it declares that, unless the user said otherwise. An
    /// undirected network is held as arcs both ways, so that the commands are compiled for one
    /// type.
    nl::labelled_network<boost::directed_tag> load();

    /// Reads the file as an undirected network, for the methods that know no direction.
    nl::labelled_network<> load_undirected();

    /// Throws if the user gave --directed.
    void refuse_direction() const;

    /// Reads files whose headers name the types.
    template <class Direction> nl::typed_network<Direction> load_typed();
};

/// Calls `read(stream, name)` on a file, or on standard input for `-`.
template <class Read> auto read_input(const std::string& path, Read read) {
    const input_file file(path);
    return read(*file.stream, file.name);
}

/// Runs `work`. If it rejects a vertex, the message gets the file's label for it.
template <class Work> auto with_labelled_errors(const nl::label_table& labels, Work work) {
    try {
        return work();
    } catch (const nl::invalid_vertex& failure) {
        throw nl::invalid_input(failure.naming(nl::detail::quote(labels[index_of(failure.id())])));
    }
}

} // namespace cli
