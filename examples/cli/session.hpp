#pragma once

#include "interrupt.hpp"
#include "progress_bar.hpp"
#include "table.hpp"

#include <netlore/io/read_options.hpp>

#include <algorithm>
#include <cstdint>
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
};

} // namespace cli
