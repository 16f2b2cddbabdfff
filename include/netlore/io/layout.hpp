#pragma once

// Works out from the start of a file how its rows are written.

#include <netlore/io/columns.hpp>
#include <netlore/io/fields.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/io/values.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

struct layout {
    char delimiter = blanks;
    bool hashtags = false; ///< labels start with # or %, so a comment needs a blank after its mark
    bool decimal_comma = false;
    std::int64_t preamble_lines = 0; ///< the title and header end on this line
    std::string_view header = {};    ///< points into the text that was examined
    std::size_t width = 0;
    column_roles roles = {};

    /// The first edge, if its labels could be column names for all that the first rows tell.
    std::int64_t doubtful_line = 0;
};

inline bool is_comment(std::string_view line, bool hashtags) {
    line = trimmed(line);
    if (!line.starts_with('#') && !line.starts_with('%')) { return false; }
    return !hashtags || line.size() == 1 || is_blank(line[1]) || line[1] == line[0];
}

struct sample_row {
    std::int64_t line = 0;
    std::string_view text;
    std::vector<field> fields = {}; ///< empty if the row cannot be split
};

using row_span = std::span<const sample_row>;

/// The first rows that are neither empty nor comments.
inline std::vector<sample_row> sample_rows(std::string_view text, bool hashtags) {
    constexpr std::size_t enough = 200;
    std::vector<sample_row> rows;
    for (std::int64_t line = 1; !text.empty() && rows.size() < enough; ++line) {
        const std::string_view whole = text.substr(0, first_line_length(text));
        text.remove_prefix(whole.size());
        const std::string_view row = whole.substr(0, whole.find_first_of("\r\n"));
        if (row.find_first_not_of(" \t,;\"") != std::string_view::npos &&
            !is_comment(row, hashtags)) {
            rows.push_back({.line = line, .text = row.substr(0, max_line_bytes)});
        }
    }
    return rows;
}

inline void split_rows(std::vector<sample_row>& rows, char delimiter) {
    for (auto& row : rows) {
        try {
            split_fields(row.text, delimiter, row.fields);
        } catch (const bad_line&) { row.fields.clear(); }
    }
}

/// Two whole numbers apart by blanks, as starts "1 2 0,5", are not one label.
inline bool starts_with_two_numbers(const field& first) {
    const auto digits = [](std::string_view text) {
        return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
    };
    const std::string_view head = first.raw.substr(0, first.raw.find_first_of(" \t"));
    const std::string_view rest = trimmed(first.raw.substr(head.size()));
    return !first.quoted && digits(head) && digits(rest.substr(0, rest.find_first_of(" \t")));
}

/// The first of tab, semicolon, comma and bar that splits at least half the rows; else blanks.
inline char detect_delimiter(std::vector<sample_row> rows) {
    for (const char candidate : {'\t', ';', ',', '|'}) {
        split_rows(rows, candidate);
        const auto splits = [](const sample_row& row) {
            return row.fields.size() >= 2 && !starts_with_two_numbers(row.fields[0]);
        };
        if (2 * std::ranges::count_if(rows, splits) < std::ssize(rows)) { continue; }
        // Tabs count as plain blanks unless a label holds a space or a header names an empty cell.
        const auto needs_tabs = [&](const sample_row& row) {
            return splits(row) && std::ranges::any_of(row.fields, [&](const field& f) {
                       return f.raw.empty() ? roles_named(rows[0].fields).has_ends()
                                            : f.raw.find(' ') != std::string_view::npos;
                   });
        };
        const bool mixed =
            !std::ranges::all_of(rows, splits) || std::ranges::any_of(rows, [](auto& row) {
                return row.text.find("\t\t") != std::string_view::npos;
            });
        return candidate == '\t' && mixed && std::ranges::none_of(rows, needs_tabs) ? blanks
                                                                                    : candidate;
    }
    return blanks;
}

inline bool labels_recur(const sample_row& row, row_span later) {
    const auto labels = std::span(row.fields).first(std::min<std::size_t>(2, row.fields.size()));
    return std::ranges::any_of(later, [&](const sample_row& other) {
        return other.text != row.text &&
               std::ranges::find_first_of(other.fields, labels, {}, &field::raw, &field::raw) !=
                   other.fields.end();
    });
}

/// Whether `row` has only words, one of them above a column that has only numbers or dates.
inline bool words_above_values(const sample_row& row, row_span later) {
    const auto holds_value = [](const field& f) { return is_value(f.raw); };
    if (later.empty() || std::ranges::any_of(row.fields, holds_value)) { return false; }
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
        if (std::ranges::all_of(later,
                                [&](const sample_row& other) {
                                    return column >= other.fields.size() ||
                                           holds_value(other.fields[column]);
                                }) &&
            column < later.front().fields.size()) {
            return true;
        }
    }
    return false;
}

inline bool is_header(const sample_row& row, row_span later) {
    if (row.fields.size() < 2) { return false; }
    if (roles_named(row.fields).has_ends()) { return true; }
    const auto first = row.fields[0].raw;
    const auto second = row.fields[1].raw;
    // "node1 node2" above "node3 node4" is an edge.
    const bool named = names_vertices(first) && names_vertices(second) &&
                       std::ranges::none_of(later, [](const sample_row& other) {
                           return !other.fields.empty() && names_vertices(other.fields[0].raw);
                       });
    return (named || words_above_values(row, later)) && !labels_recur(row, later);
}

/// How many rows, title and header, come before the first edge.
inline std::size_t preamble_rows(row_span rows, header_row header) {
    constexpr std::size_t longest_title = 8;
    if (header == header_row::absent) { return 0; }
    const std::size_t width = rows.back().fields.size();
    std::size_t preamble = 0;
    for (std::size_t i = 0; i < std::min(rows.size(), longest_title); ++i) {
        const auto& fields = rows[i].fields;
        const row_span later = rows.subspan(i + 1);
        if (fields.size() >= 2 && is_value(fields[0].raw) && is_value(fields[1].raw)) { break; }
        if (roles_named(fields).has_ends()) { return i + 1; }
        if (is_header(rows[i], later)) { preamble = i + 1; }
        // Only a row that is no edge can be a title, unless a header by name comes after it.
        if (fields.size() == width && preamble <= i) {
            if (header == header_row::present && preamble == 0) { preamble = i + 1; }
            if (labels_recur(rows[i], later) || later.empty() ||
                !roles_named(later.front().fields).has_ends()) {
                break;
            }
        }
    }
    return preamble;
}

inline bool shows_decimal_comma(row_span rows, const layout& shape) {
    bool comma = false;
    bool point = false;
    for (const auto& row : rows) {
        for (const auto column : {shape.roles.weight, shape.roles.time}) {
            if (!column || *column >= row.fields.size()) { continue; }
            const std::string_view text = row.fields[*column].raw;
            const auto marks = [&](char mark) {
                return text.find(mark) != std::string_view::npos && any_number(text);
            };
            comma = comma ||
                    (marks(',') && (shape.delimiter == ';' || !may_group_thousands(text, ',')));
            point = point || (marks('.') && !may_group_thousands(text, '.'));
        }
    }
    return comma && !point;
}

inline layout detect_layout(std::string_view text, const read_options& options) {
    layout shape;
    auto rows = sample_rows(text, false);
    if (rows.empty()) { return shape; }
    shape.delimiter = options.delimiter != 0 ? options.delimiter : detect_delimiter(rows);
    split_rows(rows, shape.delimiter);
    shape.hashtags = std::ranges::any_of(rows, [](const sample_row& row) {
        return row.fields.size() >= 2 && !row.fields[1].quoted &&
               is_comment(row.fields[1].raw, false) && !is_comment(row.fields[1].raw, true);
    });
    if (shape.hashtags) {
        rows = sample_rows(text, true);
        split_rows(rows, shape.delimiter);
    }

    const std::size_t preamble = preamble_rows(rows, options.header);
    const row_span edges = row_span(rows).subspan(preamble);
    shape.width = edges.empty() ? 0 : edges.front().fields.size();
    if (preamble > 0) {
        const sample_row& header = rows[preamble - 1];
        shape.preamble_lines = header.line;
        shape.header = header.text;
        shape.roles = roles_named(header.fields);
        shape.width = std::max(shape.width, shape.roles.has_ends() ? header.fields.size() : 0);
    } else if (options.header == header_row::detect && shape.width >= 2 &&
               std::ranges::none_of(rows[0].fields, is_value, &field::raw)) {
        shape.doubtful_line = rows[0].line;
    }
    if (!options.columns.empty()) { shape.roles = roles_listed(options.columns); }
    shape.roles = completed(shape.roles, shape.width, options.weighted);
    shape.decimal_comma = shows_decimal_comma(edges, shape);
    return shape;
}

} // namespace netlore::detail
