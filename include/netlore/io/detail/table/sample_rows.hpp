#pragma once

// The first rows of a file, and the delimiter that they show.

#include <netlore/io/detail/table/columns.hpp>
#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace netlore::detail {

struct sample_row {
    std::int64_t line = 0;
    std::string_view text;
    std::vector<field> fields = {}; ///< empty if the row cannot be split
};

using row_span = std::span<const sample_row>;

inline constexpr std::size_t most_sample_rows = 200;

/// The first rows that are neither empty nor comments.
NETLORE_KERNEL inline std::vector<sample_row> sample_rows(std::string_view text,
                                                          bool hashtags = false) {
    std::vector<sample_row> rows;
    for (std::int64_t line = 1; !text.empty() && rows.size() < most_sample_rows; ++line) {
        const std::string_view row = take_row(text, usual_delimiters);
        if (row.find_first_not_of(" \t,;\"") != std::string_view::npos &&
            !is_comment(row, hashtags)) {
            rows.push_back({.line = line, .text = row.substr(0, max_line_bytes)});
        }
        line += line_counter().add(row);
    }
    return rows;
}

NETLORE_KERNEL inline void split_rows(std::vector<sample_row>& rows, char delimiter) {
    for (auto& row : rows) {
        try {
            split_fields(row.text, delimiter, row.fields);
        } catch (const bad_line&) { row.fields.clear(); }
    }
}

/// Whether a first field is rather the start of a row that blanks delimit, cut at a comma inside a
/// value or a label: "1 2", "a b 0" of "a b 0,5", "a b {'weight': 1", or "(0" of "(0,0) (0,1)".
NETLORE_KERNEL inline bool is_cut_short(const field& first) {
    if (first.quoted) { return false; }
    if (first.raw.starts_with('(') && !first.raw.contains(')')) { return true; }
    std::string_view rest = first.raw;
    const bool first_is_number = plain_number(take_word(rest)).has_value();
    const bool second_is_number = plain_number(take_word(rest)).has_value();
    return (first_is_number && second_is_number) || rest.starts_with('{');
}

/// Whether the only comma in the row is a decimal comma in its third word, as in "a b 0,5".
NETLORE_KERNEL inline bool splits_a_decimal(const sample_row& row) {
    const std::string_view last_word = row.text.substr(row.text.find_last_of(" \t") + 1);
    const std::string_view before = trimmed(row.text.substr(0, row.text.size() - last_word.size()));
    return any_number(last_word) && !before.contains(',') &&
           std::ranges::count_if(before, is_blank) == 1;
}

/// Tabs count as plain blanks where they are uneven, unless a label holds a space or a header names
/// a column with empty cells.
NETLORE_KERNEL inline bool tabs_are_blanks(row_span rows) {
    const auto uneven = [](const sample_row& row) {
        return row.fields.size() < 2 || row.text.contains("\t\t");
    };
    const auto needs_tabs = [&](const sample_row& row) {
        return row.fields.size() >= 2 && std::ranges::any_of(row.fields, [&](const field& f) {
                   return f.raw.empty() ? roles_named(rows[0].fields).has_ends()
                                        : f.raw.contains(' ');
               });
    };
    return std::ranges::any_of(rows, uneven) && std::ranges::none_of(rows, needs_tabs);
}

/// The first of tab, semicolon, comma and bar that splits at least half the rows; else blanks.
NETLORE_KERNEL inline char detect_delimiter(std::vector<sample_row> rows) {
    const auto splits = [](const sample_row& row) {
        return row.fields.size() >= 2 && !is_cut_short(row.fields[0]);
    };
    for (const char candidate : usual_delimiters) {
        split_rows(rows, candidate);
        if (2 * std::ranges::count_if(rows, splits) < std::ssize(rows)) { continue; }
        if (candidate == '\t' && tabs_are_blanks(rows)) { break; }
        if (candidate == ',' && std::ranges::all_of(rows, [](const sample_row& row) {
                return splits_a_decimal(row);
            })) {
            break;
        }
        return candidate;
    }
    return blanks;
}

} // namespace netlore::detail
