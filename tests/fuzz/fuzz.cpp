// libFuzzer's target for every parser. NETLORE_FUZZ names the one to run; docs/files.md says how.

#include <netlore/embed/word2vec_file.hpp>
#include <netlore/io/read_network.hpp>

#include <cstdlib>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

namespace nl = netlore;

namespace {

void require(bool holds) {
    if (!holds) { std::abort(); }
}

/// The first byte picks the options, and the rest is the file.
void read_as(nl::file_format format, const std::string& bytes) {
    if (bytes.empty()) { return; }
    const auto bit = [&](unsigned place) {
        return ((static_cast<unsigned char>(bytes[0]) >> place) & 1U) != 0;
    };
    // Format detection is fuzzed along with edge lists, which are what it falls back on.
    const bool detects = format == nl::file_format::edge_list && bit(3);
    std::istringstream input(bytes.substr(1));
    try {
        const auto file = nl::read_network<boost::directed_tag>(
            input, "in",
            {.weighted = bit(0),
             .timed = bit(1),
             .header = bit(2) ? nl::header_row::present : nl::header_row::detect,
             .threads = 1,
             .format = detects ? nl::file_format::detect : format,
             .arcs = bit(4) ? nl::arc_rule::if_directed : nl::arc_rule::unless_undirected,
             .memory_limit = 1e5});
        require(file.labels.size() == file.graph.vertex_count());
        require(file.first_side <= file.labels.size());
        for (std::size_t v = 0; v < file.labels.size(); ++v) {
            require(!file.labels[v].empty() && file.labels.find(file.labels[v]) == v);
        }
    } catch (const nl::read_error&) { // NOLINT(bugprone-empty-catch): a refusal is an answer
    } catch (const nl::invalid_input& failure) {
        // Repeated edges can add up to more than a number holds.
        require(std::string_view(failure.what()).starts_with("an edge weighs inf"));
    }
}

/// Checks that any vectors that can be read can also be written and read again.
void read_vectors(const std::string& bytes) {
    std::istringstream input(bytes);
    std::stringstream written;
    std::size_t rows = 0;
    try {
        const auto vectors = nl::read_word2vec(input, "in");
        rows = vectors.size();
        nl::write_word2vec(written, vectors);
    } catch (const nl::read_error&) { return; }
    require(nl::read_word2vec(written, "written").size() == rows);
}

std::string requested_parser() {
    const char* const name = std::getenv("NETLORE_FUZZ");
    return name == nullptr ? "" : name;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::string parser = requested_parser();
    static const std::map<std::string, nl::file_format> formats = {
        {"edge-list", nl::file_format::edge_list},
        {"adjacency-list", nl::file_format::adjacency_list},
        {"matrix-market", nl::file_format::matrix_market},
        {"pajek", nl::file_format::pajek},
        {"gml", nl::file_format::gml},
        {"graphml", nl::file_format::graphml}};
    if (parser == "word2vec") {
        read_vectors({data, size});
    } else if (formats.contains(parser)) {
        read_as(formats.at(parser), {data, size});
    } else {
        std::cerr << "set NETLORE_FUZZ to word2vec";
        for (const auto& [name, format] : formats) { std::cerr << ", " << name; }
        std::cerr << '\n';
        std::_Exit(2);
    }
    return 0;
}
