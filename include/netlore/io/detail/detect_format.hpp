#pragma once

// Detects a file's format from its first lines, and from its name if they do not settle it.

#include <netlore/io/detail/table/other_tables.hpp>
#include <netlore/io/detail/table/sample_rows.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <string_view>

namespace netlore::detail {

/// A file's name without a final .gz, for a stream that the caller has unpacked.
inline std::string_view without_gzip_ending(std::string_view name) {
    const bool packed =
        name.size() > 3 && equals_ignoring_case(name.substr(name.size() - 3), ".gz");
    return name.substr(0, name.size() - (packed ? 3 : 0));
}

/// Accepts any number of % signs, since the Network Repository writes one instead of two.
inline bool is_matrix_market_banner(std::string_view line) {
    constexpr std::string_view word = "matrixmarket";
    const std::size_t start = line.find_first_not_of("% \t");
    return trimmed(line).starts_with('%') && start != std::string_view::npos &&
           equals_ignoring_case(line.substr(start, word.size()), word);
}

inline bool starts_xml(std::string_view text) {
    text = trimmed(text, is_space);
    return text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<graphml") ||
           text.starts_with("<gexf") || text.starts_with("<html");
}

/// Whether `line` has GML's `graph [` at its start, or after a Creator or Version entry. `rest` is
/// the text from that line on, since the bracket may be on the next one.
inline bool opens_gml_graph(std::string_view line, std::string_view rest) {
    for (std::size_t at = 0; (at = line.find("graph", at)) != std::string_view::npos; ++at) {
        const bool leads =
            at == 0 || (is_blank(line[at - 1]) &&
                        (trimmed(line.substr(0, at)).empty() || line.starts_with("Creator") ||
                         line.starts_with("Version")));
        if (leads && trimmed(rest.substr(at + 5, 200), is_space).starts_with('[')) { return true; }
    }
    return false;
}

/// The format that the first lines show, or an edge list if they show none.
inline file_format format_by_content(std::string_view start) {
    constexpr std::size_t longest_head = 20;
    if (starts_xml(start)) { return file_format::graphml; }
    for (std::size_t rows = 0; !start.empty() && rows < longest_head;) {
        const std::string_view rest = start;
        const std::string_view line = take_any_line(start);
        if (rows == 0 && is_matrix_market_banner(line)) { return file_format::matrix_market; }
        if (trimmed(line).empty() || is_comment(line)) { continue; }
        ++rows;
        if (is_one_of(first_word(line), "*vertices *network *arcs *edges")) {
            return file_format::pajek;
        }
        if (opens_gml_graph(line.substr(0, 1000), rest)) { return file_format::gml; }
    }
    return file_format::edge_list;
}

/// The format to read: the one in the options, or else by content, by name, and by row widths.
NETLORE_KERNEL inline file_format detect_format(std::string_view start, std::string_view name,
                                                const read_options& options) {
    if (options.format != file_format::detect) { return options.format; }
    const file_format shown = format_by_content(start);
    if (shown != file_format::edge_list || !options.columns.empty()) { return shown; }
    name = without_gzip_ending(name);
    const std::string_view ending = name.substr(std::min(name.size(), name.rfind('.')));
    if (is_one_of(ending, ".adjlist .adj .adjacency")) { return file_format::adjacency_list; }
    // Without its banner, the line with a matrix's size would pass for an edge.
    if (equals_ignoring_case(ending, ".mtx")) { return file_format::matrix_market; }
    const row_widths widths = number_list_widths(sample_rows(start));
    return widths.ragged() && widths.too_wide() ? file_format::adjacency_list : shown;
}

} // namespace netlore::detail
