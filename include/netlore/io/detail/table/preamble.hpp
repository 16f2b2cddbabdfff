#pragma once

// Tells the title and the header at the start of a file from its first edges.

#include <netlore/io/detail/table/first_row.hpp>
#include <netlore/io/detail/table/sample_rows.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <optional>

namespace netlore::detail {

inline constexpr std::size_t longest_preamble = 8;

NETLORE_KERNEL inline bool is_words(const sample_row& row) {
    return std::ranges::none_of(row.fields, [](const field& f) { return is_value(f.raw); });
}

NETLORE_KERNEL inline bool starts_with_values(const sample_row& row) {
    return row.fields.size() >= 2 && is_value(row.fields[0].raw) && is_value(row.fields[1].raw);
}

/// Whether one of the row's labels occurs in a later row, which makes it an edge.
NETLORE_KERNEL inline bool labels_recur(const sample_row& row, row_span later) {
    if (row.fields.size() < 2) { return false; }
    const auto is_label = [&](const field& f) {
        return !f.raw.empty() && (f.raw == row.fields[0].raw || f.raw == row.fields[1].raw);
    };
    return std::ranges::any_of(later, [&](const sample_row& other) {
        return other.text != row.text && std::ranges::any_of(other.fields, is_label);
    });
}

/// Whether one of the row's words stands above a column that has only numbers or dates, and is no
/// mark of a missing one.
NETLORE_KERNEL inline bool heads_values(const sample_row& row, row_span later) {
    const std::size_t columns =
        later.empty() ? 0 : std::min(row.fields.size(), later[0].fields.size());
    for (std::size_t column = 0; column < columns; ++column) {
        if (is_one_of(row.fields[column].raw, "na n/a nan null none inf - ?")) { continue; }
        if (std::ranges::all_of(later, [&](const sample_row& other) {
                return column >= other.fields.size() || is_value(other.fields[column].raw);
            })) {
            return true;
        }
    }
    return false;
}

NETLORE_KERNEL inline bool looks_like_header(const sample_row& row, row_span later,
                                             bool below_title) {
    if (row.fields.size() < 2 || !is_words(row)) { return false; }
    // "node1 node2" above "node3 node4" is an edge.
    const bool named = names_vertices(row.fields[0].raw) && names_vertices(row.fields[1].raw) &&
                       std::ranges::none_of(later, [](const sample_row& other) {
                           return !other.fields.empty() && names_vertices(other.fields[0].raw);
                       });
    const row_guess needed = below_title ? row_guess::probably_header : row_guess::header;
    return (named || heads_values(row, later) || guess_row(row, later) >= needed) &&
           !labels_recur(row, later);
}

/// A row that names both ends is the header, and whatever is above it and is no edge is a title.
NETLORE_KERNEL inline std::optional<std::size_t> rows_to_named_header(row_span rows) {
    for (std::size_t i = 0; i < std::min(rows.size(), longest_preamble); ++i) {
        if (roles_named(rows[i].fields).has_ends()) { return i + 1; }
        if (starts_with_values(rows[i]) || labels_recur(rows[i], rows.subspan(i + 1))) { break; }
    }
    return std::nullopt;
}

/// Counts the rows of words above a list that is all numbers, since they cannot be edges.
NETLORE_KERNEL inline std::optional<std::size_t> rows_above_numbers(row_span rows) {
    const auto words = static_cast<std::size_t>(
        std::ranges::find_if_not(rows, [](const sample_row& row) { return is_words(row); }) -
        rows.begin());
    const bool fits =
        words > 0 && words <= longest_preamble && words < rows.size() &&
        std::ranges::all_of(
            rows.subspan(words), [](const sample_row& row) { return starts_with_values(row); }) &&
        !labels_recur(rows[0], rows.subspan(1));
    return fits ? std::optional(words) : std::nullopt;
}

/// How many rows, title and header, come before the first edge.
NETLORE_KERNEL inline std::size_t preamble_rows(row_span rows, header_row header, char delimiter) {
    if (header == header_row::absent) { return 0; }
    if (const auto count = rows_to_named_header(rows)) { return *count; }
    if (const auto count = rows_above_numbers(rows)) { return *count; }
    for (std::size_t i = 0; i < std::min(rows.size(), longest_preamble); ++i) {
        const std::size_t width = rows[i].fields.size();
        const row_span later = rows.subspan(i + 1);
        const auto narrower = [&](const sample_row& other) { return other.fields.size() < width; };
        const bool is_sentence = delimiter == blanks && later.size() > 1 &&
                                 std::ranges::all_of(later, narrower) && is_words(later[0]) &&
                                 !labels_recur(later[0], later.subspan(1));
        if (width >= 2 && !is_sentence) {
            return header == header_row::present || looks_like_header(rows[i], later, i > 0) ? i + 1
                                                                                             : 0;
        }
    }
    return 0;
}

} // namespace netlore::detail
