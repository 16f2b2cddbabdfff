#pragma once

// The command line of the papers' programs, and the figures that it asks for.

#include "../plot/gnuplot.hpp"

#include <charconv>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <iostream>
#include <span>
#include <string>
#include <vector>

namespace papers {

struct usage {
    std::string program;
    std::string words;
    std::string example;
    std::size_t fewest = 0; ///< words
    std::size_t most = 0;

    [[nodiscard]] std::string line() const {
        return "usage: " + program + ' ' + words + " [--figures FOLDER]";
    }
};

struct arguments {
    std::vector<std::string> words;
    std::filesystem::path figures; ///< empty if none are wanted

    /// The word at `place`, which must be a whole number above 0.
    [[nodiscard]] std::int64_t count(std::size_t place, std::int64_t otherwise) const {
        if (place >= words.size()) { return otherwise; }
        const std::string& word = words[place];
        std::int64_t value = 0;
        const char* const end = word.data() + word.size();
        if (std::from_chars(word.data(), end, value).ptr != end || value < 1) {
            throw netlore::invalid_input('"' + word + "\" is not a whole number above 0");
        }
        return value;
    }

    /// Draws charts side by side, or a sketch of a network.
    template <class Subject = std::vector<plot::chart>>
    void draw(const std::string& name, const Subject& subject) const {
        if (figures.empty()) { return; }
        const std::string picture = rendered(subject, "svg");
        netlore::save_file(figures / (name + ".svg"), [&](std::ostream& out) { out << picture; });
    }
};

/// The body of a program's `main`.
inline int run(std::span<char*> command_line, const usage& help,
               void (*study)(const arguments&)) try {
    arguments given;
    for (std::size_t i = 1; i < command_line.size(); ++i) {
        const std::string word = command_line[i];
        if (word == "--help" || word == "-h") {
            std::cout << help.line() << "\nExample: " << help.program << ' ' << help.example
                      << " --figures figures\n";
            return 0;
        }
        if (word == "--figures" && i + 1 < command_line.size()) {
            given.figures = command_line[++i];
        } else if (word.starts_with("--")) {
            throw netlore::invalid_input(help.line());
        } else {
            given.words.push_back(word);
        }
    }
    if (given.words.size() < help.fewest || given.words.size() > help.most) {
        throw netlore::invalid_input(help.line());
    }
    if (!given.figures.empty()) {
        plot::check_gnuplot("figure.svg");
        create_directories(given.figures);
    }
    study(given);
    std::cout << '\n';
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}

} // namespace papers
