#pragma once

// Recognises adjacency lists and matrices, whose rows could be mistaken for edges.

#include <netlore/io/detail/table/sample_rows.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <string_view>

namespace netlore::detail {

inline constexpr std::string_view number_list_marks = ": \t,;|[]";

NETLORE_KERNEL inline bool is_number_list(std::string_view line) {
    return line.find_first_not_of("0123456789: \t,;|[]") == std::string_view::npos;
}

struct row_widths {
    std::size_t narrowest = max_line_bytes;
    std::size_t widest = 0;

    [[nodiscard]] bool ragged() const { return narrowest < widest; }

    /// Whether a row has more fields than two ends, a weight and a time.
    [[nodiscard]] bool too_wide() const { return widest > 4; }
};

/// The widths of rows of whole numbers that each start with a different one, as in an adjacency
/// list. For any other rows the result is neither ragged nor too wide.
NETLORE_KERNEL inline row_widths number_list_widths(row_span rows) {
    row_widths widths;
    name_numbering heads;
    for (const sample_row& row : rows) {
        const std::string_view text = trimmed(row.text);
        const std::size_t known = heads.size();
        if (!is_number_list(text) ||
            heads.insert(text.substr(0, text.find_first_of(number_list_marks))) < known) {
            return {};
        }
        std::size_t width = 0;
        for (std::size_t at = 0;
             (at = text.find_first_not_of(number_list_marks, at)) != std::string_view::npos;
             ++width) {
            at = text.find_first_of(number_list_marks, at);
        }
        widths = {std::min(widths.narrowest, width), std::max(widths.widest, width)};
    }
    return widths;
}

/// Without a header, rows of several lengths whose further fields are vertices too, as in a,b,c
/// above c,d, are as likely a vertex and its neighbours.
NETLORE_KERNEL inline bool could_list_neighbours(row_span rows) {
    name_numbering ends;
    bool ragged = false;
    for (const sample_row& row : rows) {
        if (row.fields.size() < 2) { continue; }
        ragged = ragged || row.fields.size() < rows[0].fields.size();
        ends.insert(row.fields[0].raw);
        ends.insert(row.fields[1].raw);
    }
    for (const sample_row& row : rows) {
        for (std::size_t i = 2; ragged && i < row.fields.size(); ++i) {
            if (ends.find(row.fields[i].raw) && !is_value(row.fields[i].raw)) { return true; }
        }
    }
    return false;
}

/// Whether the rows are a square of numbers, either with the same labels above and beside it, or
/// without labels and with a diagonal of 0.
NETLORE_KERNEL inline bool is_adjacency_matrix(row_span rows) {
    constexpr std::size_t least = 4;
    const std::size_t width = rows.back().fields.size();
    if (rows.size() < least || width < least) { return false; }
    // The corner may be missing.
    const std::size_t corner = rows[0].fields.size() + 1 == width ? 0 : 1;
    bool labelled = true;
    bool bare = width > least && (rows.size() == width || rows.size() == most_sample_rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& cells = rows[i].fields;
        bare = bare && cells.size() == width && i < width && any_number(cells[i].raw) == 0.0;
        labelled = labelled &&
                   (i == 0 ||
                    (cells.size() == width && i - 1 + corner < rows[0].fields.size() &&
                     cells[0].raw == rows[0].fields[i - 1 + corner].raw && is_value(cells[1].raw)));
    }
    return bare || (labelled && (rows.size() == width || rows.size() == most_sample_rows));
}

/// Refuses rows that could be an adjacency matrix or an adjacency list.
NETLORE_KERNEL inline void check_lists_edges(row_span rows, bool unnamed, char delimiter) {
    if (is_adjacency_matrix(rows)) {
        fail<bad_line>(
            "this looks like an adjacency matrix, which can be read only as Matrix Market "
            "or Pajek; if it is an edge list, say so with the input format option");
    }
    const row_widths widths = number_list_widths(rows);
    const bool numbers_could =
        rows.size() > 2 && widths.widest > 2 && (widths.ragged() || widths.too_wide());
    if (unnamed && (numbers_could || (delimiter != blanks && could_list_neighbours(rows)))) {
        fail<bad_line>("this could be an edge list or an adjacency list; say which with the input "
                       "format option");
    }
}

} // namespace netlore::detail
