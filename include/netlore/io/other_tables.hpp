#pragma once

// Tables whose rows would pass for edges.

#include <netlore/io/labels.hpp>
#include <netlore/io/sample_rows.hpp>

namespace netlore::detail {

/// Without a header, rows of several lengths whose further fields are vertices too, as in a,b,c
/// above c,d, are as likely a vertex and its neighbours.
inline bool could_list_neighbours(row_span rows) {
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

/// A square of numbers, with the same labels above and beside it, or bare and with a diagonal of 0.
inline bool is_adjacency_matrix(row_span rows) {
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

inline void check_lists_edges(row_span rows, bool unnamed_table) {
    if (is_adjacency_matrix(rows)) {
        fail<bad_line>(
            "this looks like an adjacency matrix, which can be read only as Matrix Market "
            "or Pajek; if it is an edge list, say so with the input format option");
    }
    if (unnamed_table && could_list_neighbours(rows)) {
        fail<bad_line>("this could be an edge list or an adjacency list; say which with the input "
                       "format option");
    }
}

} // namespace netlore::detail
