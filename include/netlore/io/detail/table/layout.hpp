#pragma once

// Works out from the start of a file how its rows are written.

#include <netlore/io/detail/table/columns.hpp>
#include <netlore/io/detail/table/other_tables.hpp>
#include <netlore/io/detail/table/preamble.hpp>
#include <netlore/io/detail/table/sample_rows.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

struct table_layout {
    char delimiter = blanks;
    bool hashtags = false;
    bool decimal_comma = false;
    std::int64_t preamble_lines = 0; ///< the title and header end on this line
    std::string header = {};
    std::vector<std::string> end_names = {};
    std::size_t width = 0;
    column_roles roles = {};
    std::optional<std::size_t> type_column = {}; ///< Gephi's, which says Directed or Undirected

    /// Nothing says what the columns are, so words after the labels could be part of one.
    bool unnamed = false;

    row_guess first_row = row_guess::edge; ///< if no row is taken as the header
    std::int64_t first_line = 0;
};

NETLORE_KERNEL inline bool shows_decimal_comma(row_span rows, const table_layout& layout) {
    bool comma = false;
    bool point = false;
    for (const auto& row : rows) {
        for (const auto column : {layout.roles.weight, layout.roles.time}) {
            if (!column || *column >= row.fields.size()) { continue; }
            const std::string_view text = row.fields[*column].raw;
            const auto marks = [&](char mark) { return text.contains(mark) && any_number(text); };
            comma = comma ||
                    (marks(',') && (layout.delimiter == ';' || !may_group_thousands(text, ',')));
            point = point || (marks('.') && !may_group_thousands(text, '.'));
        }
    }
    return comma && !point;
}

NETLORE_KERNEL inline bool first_column_counts_up(row_span rows) {
    const auto number = [](const sample_row& row) {
        return row.fields.size() < 3 ? std::nullopt : plain_number(row.fields[0].raw);
    };
    const auto breaks = [&](const sample_row& row, const sample_row& next) {
        return !number(row) || number(next) != number(row).value_or(0) + 1;
    };
    return rows.size() >= 2 && std::ranges::adjacent_find(rows, breaks) == rows.end();
}

/// A header's names by column. pandas and R put an unnamed column of row numbers first.
NETLORE_KERNEL inline std::vector<field> column_names(std::vector<field> names, row_span edges) {
    if (first_column_counts_up(edges) && names.size() + 1 == edges[0].fields.size() &&
        !is_value(edges[0].fields.back().raw)) {
        names.insert(names.begin(), field{});
    }
    return names;
}

NETLORE_KERNEL inline std::vector<std::string> end_names(std::span<const field> names,
                                                         const column_roles& roles) {
    if (roles.after_ends() > names.size()) { return {}; }
    return {names[roles.source.value_or(0)].text(), names[roles.target.value_or(1)].text()};
}

NETLORE_KERNEL inline std::optional<std::size_t> type_column(std::span<const field> names,
                                                             const column_roles& roles) {
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (equals_ignoring_case(names[column].raw, "type") && column != roles.source &&
            column != roles.target) {
            return column;
        }
    }
    return std::nullopt;
}

NETLORE_KERNEL inline column_roles roles_in_header(std::span<const field> names, row_span edges,
                                                   const read_options& options) {
    const bool numbered = first_column_counts_up(edges);
    column_roles roles = roles_named(names);
    // Two columns are the two ends, even if one is called "year".
    if (names.size() == 2 && options.header == header_row::present) {
        roles.weight = roles.time = {};
    }
    const bool has_spare_column = names.size() >= 3 && !roles.uses(2) && !roles.has_ends();
    if (has_spare_column && numbered && is_one_of(column_word(names[0].raw), "id index row")) {
        fail<bad_line>("the first column could number the rows or hold the sources; say which with "
                       "the columns option");
    }
    roles = with_ends(roles, has_spare_column && names[0].raw.empty() ? 1 : 0);

    const bool must_guess = (options.weighted && !roles.weight) || (options.timed && !roles.time);
    std::size_t spare = 0;
    for (std::size_t column = roles.after_ends(); column < names.size(); ++column) {
        spare += roles.uses(column) ? 0U : 1U;
    }
    if (must_guess && spare > 1) {
        fail<bad_line>("the header does not say which column holds the ",
                       options.weighted && !roles.weight ? "weight" : "time",
                       "; say it with the columns option");
    }
    return roles;
}

/// Detects the layout from `text`, which follows the first `lines_before` lines of the file `name`.
/// Throws `read_error` if it is ambiguous.
NETLORE_KERNEL inline table_layout detect_layout(std::string_view text, const read_options& options,
                                                 std::string_view name, std::int64_t lines_before) {
    table_layout layout;
    try {
        auto rows = sample_rows(text);
        if (rows.empty()) { return layout; }
        layout.delimiter = options.delimiter != 0 ? options.delimiter : detect_delimiter(rows);
        split_rows(rows, layout.delimiter);
        layout.hashtags = std::ranges::any_of(rows, [](const sample_row& row) {
            return row.fields.size() >= 2 && !row.fields[1].quoted &&
                   starts_like_hashtag(row.fields[1].raw);
        });
        if (layout.hashtags) {
            rows = sample_rows(text, true);
            split_rows(rows, layout.delimiter);
        }

        const std::size_t preamble = preamble_rows(rows, options.header, layout.delimiter);
        const row_span edges = row_span(rows).subspan(preamble);
        layout.width = edges.empty() ? 0 : edges[0].fields.size();
        layout.unnamed = preamble == 0 && options.columns.empty();
        if (options.format == file_format::detect && options.columns.empty()) {
            check_lists_edges(rows, layout.unnamed, layout.delimiter);
        }
        std::vector<field> names;
        if (preamble > 0) {
            const sample_row& header = rows[preamble - 1];
            names = column_names(header.fields, edges);
            layout.preamble_lines = header.line + line_counter().add(header.text);
            layout.header = header.text;
            if (layout.delimiter != blanks || roles_named(header.fields).has_ends()) {
                layout.width = std::max(layout.width, header.fields.size());
            }
            if (options.columns.empty()) { layout.roles = roles_in_header(names, edges, options); }
        } else if (options.header == header_row::detect) {
            layout.first_row = guess_row(rows[0], edges.subspan(1));
            layout.first_line = rows[0].line;
        }
        layout.roles = options.columns.empty()
                           ? with_values(with_ends(layout.roles, 0), layout.width, options.weighted)
                           : roles_listed(options.columns, options.weighted, options.timed);
        layout.type_column = type_column(names, layout.roles);
        layout.end_names = end_names(names, layout.roles);
        layout.decimal_comma = shows_decimal_comma(edges, layout);
        return layout;
    } catch (const bad_line& cause) {
        throw read_error(name, lines_before + std::max<std::int64_t>(layout.preamble_lines, 1),
                         cause.what());
    }
}

} // namespace netlore::detail
