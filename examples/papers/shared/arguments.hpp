#pragma once

// The command line of the papers' programs, and the figures that it asks for.

#include "../../plot/chart.hpp"
#include "../../plot/graphviz.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace papers {

struct usage {
    std::string_view program;
    std::string_view words;   ///< the arguments, as the help shows them
    std::string_view example; ///< typical arguments
    std::size_t fewest_words = 0;
    std::size_t most_words = 0;
};

struct arguments {
    std::vector<std::string> words;
    std::string figures; ///< the folder for figures; empty if none are wanted

    /// The word at `place`, which must be a whole number above 0, or `otherwise` if there is none.
    [[nodiscard]] std::int64_t count(std::size_t place, std::int64_t otherwise) const;

    // These write NAME.svg if figures are wanted.
    void draw(std::string_view name, const std::vector<plot::chart>& panels) const;
    void draw(std::string_view name, const plot::sketch& network) const;
};

/// The body of a program's `main`: reads the command line, runs `study` and reports any failure.
int run(std::span<char*> command_line, const usage& help, void (*study)(const arguments&));

} // namespace papers
