#include "arguments.hpp"

#include "../../plot/gnuplot.hpp"
#include "../../text/format.hpp"

#include <netlore/io/save_file.hpp>
#include <netlore/support/error.hpp>

#include <charconv>
#include <exception>
#include <filesystem>
#include <iostream>

namespace papers {
namespace {

void save_figure(const std::filesystem::path& folder, std::string_view name,
                 const std::string& picture) {
    netlore::save_file(folder / text::format("{}.svg", name),
                       [&](std::ostream& out) { out << picture; });
}

} // namespace

std::int64_t arguments::count(std::size_t place, std::int64_t otherwise) const {
    if (place >= words.size()) { return otherwise; }
    const std::string& word = words[place];
    std::int64_t value = 0;
    const char* const end = word.data() + word.size();
    if (std::from_chars(word.data(), end, value).ptr != end || value < 1) {
        throw netlore::invalid_input(text::format("\"{}\" is not a whole number above 0", word));
    }
    return value;
}

void arguments::draw(std::string_view name, const std::vector<plot::chart>& panels) const {
    if (!figures.empty()) { save_figure(figures, name, plot::rendered(panels, "svg")); }
}

void arguments::draw(std::string_view name, const plot::sketch& network) const {
    if (!figures.empty()) { save_figure(figures, name, plot::rendered(network, "svg")); }
}

int run(std::span<char*> command_line, const usage& help, void (*study)(const arguments&)) try {
    const std::string usage_line =
        text::format("usage: {} {} [--figures FOLDER]", help.program, help.words);
    arguments given;
    for (std::size_t i = 1; i < command_line.size(); ++i) {
        const std::string word = command_line[i];
        if (word == "--help" || word == "-h") {
            text::print(std::cout, "{}\nExample: {} {} --figures figures\n", usage_line,
                        help.program, help.example);
            return 0;
        }
        if (word == "--figures" && i + 1 < command_line.size()) {
            given.figures = command_line[++i];
        } else if (word.starts_with("--")) {
            throw netlore::invalid_input(usage_line);
        } else {
            given.words.push_back(word);
        }
    }
    if (given.words.size() < help.fewest_words || given.words.size() > help.most_words) {
        throw netlore::invalid_input(usage_line);
    }
    if (!given.figures.empty()) {
        plot::check_gnuplot("figure.svg");
        std::filesystem::create_directories(given.figures);
    }
    study(given);
    std::cout << '\n';
    return 0;
} catch (const std::exception& failure) {
    text::print(std::cerr, "{}\n", failure.what());
    return 1;
}

} // namespace papers
