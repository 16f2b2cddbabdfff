#pragma once

// Tells a file's format from its start, and from its name where that leaves it open.

#include <netlore/io/read_options.hpp>
#include <netlore/io/sample_rows.hpp>
#include <netlore/io/words.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// The Network Repository writes the banner with one % instead of two.
inline bool is_matrix_market_banner(std::string_view line) {
    const std::size_t start = line.find_first_not_of("% \t");
    return trimmed(line).starts_with('%') && start != std::string_view::npos &&
           spells(first_word(line.substr(start)), "matrixmarket");
}

inline std::string_view after_spaces(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

inline bool starts_xml(std::string_view text) {
    text = after_spaces(text);
    return text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<graphml") ||
           text.starts_with("<gexf") || text.starts_with("<html");
}

/// Whether `line`, which `rest` starts with, has GML's `graph [` first or after a string.
inline bool opens_gml_graph(std::string_view line, std::string_view rest) {
    for (std::size_t at = 0; (at = line.find("graph", at)) != std::string_view::npos; ++at) {
        const bool leads =
            at == 0 || (is_blank(line[at - 1]) &&
                        (trimmed(line.substr(0, at)).empty() || line.starts_with("Creator") ||
                         line.starts_with("Version")));
        if (leads && after_spaces(rest.substr(at + 5, 200)).starts_with('[')) { return true; }
    }
    return false;
}

inline constexpr std::string_view number_list_marks = ": \t,;|[]";

inline bool is_number_list(std::string_view line) {
    return line.find_first_not_of("0123456789: \t,;|[]") == std::string_view::npos;
}

/// Rows of whole numbers, of lengths that a weight and a time cannot explain, each led by another.
inline bool lists_neighbours(row_span rows) {
    constexpr std::size_t widest_edge = 4;
    std::size_t narrowest = max_line_bytes;
    std::size_t widest = 0;
    name_numbering heads;
    for (const sample_row& row : rows) {
        const std::string_view text = trimmed(row.text);
        if (!is_number_list(text)) { return false; }
        const std::size_t known = heads.size();
        if (heads.insert(text.substr(0, text.find_first_of(number_list_marks))) < known) {
            return false;
        }
        std::size_t width = 0;
        for (std::size_t at = 0;
             (at = text.find_first_not_of(number_list_marks, at)) != std::string_view::npos;
             ++width) {
            at = text.find_first_of(number_list_marks, at);
        }
        narrowest = std::min(narrowest, width);
        widest = std::max(widest, width);
    }
    return widest > widest_edge && widest > narrowest + 2;
}

/// An edge list, unless the content shows something else.
inline file_format format_shown(std::string_view start) {
    constexpr std::size_t longest_head = 20;
    if (starts_xml(start)) { return file_format::graphml; }
    std::size_t rows = 0;
    for (std::string_view rest = start; !rest.empty() && rows < longest_head;) {
        const std::string_view line = rest.substr(0, first_line_length(rest));
        const std::string_view text = line.substr(0, line.find_first_of("\r\n"));
        if (rows == 0 && is_matrix_market_banner(text)) { return file_format::matrix_market; }
        if (!trimmed(text).empty() && !is_comment(text, false)) {
            ++rows;
            for (const std::string_view section : {"*vertices", "*network", "*arcs", "*edges"}) {
                if (spells(first_word(text), section)) { return file_format::pajek; }
            }
            if (opens_gml_graph(text.substr(0, 1000), rest)) { return file_format::gml; }
        }
        rest.remove_prefix(line.size());
    }
    return lists_neighbours(sample_rows(start, false)) ? file_format::adjacency_list
                                                       : file_format::edge_list;
}

inline file_format detect_format(std::string_view start, std::string_view name) {
    const file_format shown = format_shown(start);
    name = unpacked_name(name);
    const std::size_t dot = name.rfind('.');
    if (shown != file_format::edge_list || dot == std::string_view::npos) { return shown; }
    const std::string_view ending = name.substr(dot + 1);
    if (spells(ending, "adjlist") || spells(ending, "adj") || spells(ending, "adjacency")) {
        return file_format::adjacency_list;
    }
    // Without its banner, the line with a matrix's size would pass for an edge.
    return spells(ending, "mtx") ? file_format::matrix_market : shown;
}

} // namespace netlore::detail
