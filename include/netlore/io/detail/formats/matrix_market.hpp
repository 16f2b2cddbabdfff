#pragma once

// Matrix Market: a banner, `rows columns entries`, and one line for each entry. An array gives no
// count of entries, and lists all their values, column by column.

#include <netlore/io/detail/detect_format.hpp>
#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/text/text_readers.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace netlore::detail {

NETLORE_KERNEL class matrix_market_reader {
public:
    matrix_market_reader(line_reader& lines, graph_builder& into) : lines_(&lines), into_(&into) {}

    void read() {
        while (const auto line = lines_->next()) {
            if (is_comment(*line)) {
                if (!has_size_) { read_comment(trimmed(*line)); }
            } else if (has_size_) {
                read_entry(*line);
            } else if (const auto size = size_in(*line)) {
                declare(*size);
            } else if (commented_size_) {
                declare(*commented_size_);
                read_entry(*line);
            } else {
                throw bad_line("this line must give the matrix's rows, columns and entries; if the "
                               "file is an edge list, say so with the input format option");
            }
        }
        if (!has_size_) { throw bad_line("the line with the matrix's size is missing"); }
        if (listed_ < entries_) {
            fail<bad_line>("the file ends after ", listed_, " of the ", entries_,
                           " entries that it declares");
        }
    }

private:
    struct matrix_size {
        std::uint64_t rows = 0;
        std::uint64_t columns = 0;
        std::uint64_t entries = 0;
        std::int64_t line = 0;
    };

    [[nodiscard]] std::optional<matrix_size> size_in(std::string_view line) const {
        const auto rows = whole_number(take_word(line));
        const auto columns = whole_number(take_word(line));
        const auto entries = dense_ && line.empty() ? 0 : whole_number(line);
        if (!rows || !columns || !entries) { return std::nullopt; }
        return matrix_size{*rows, *columns, *entries, lines_->line()};
    }

    /// A comment may be the banner, or the size line: people comment that out so that programs for
    /// edge lists can read the file.
    void read_comment(std::string_view line) {
        if (!has_banner_ && is_matrix_market_banner(line)) {
            has_banner_ = true;
            read_banner(line);
        }
        commented_size_ = size_in(line.substr(1));
    }

    void read_banner(std::string_view line) {
        line.remove_prefix(line.find_first_not_of("% \t"));
        take_word(line);
        const std::string_view object = take_word(line);
        const std::string_view storage = take_word(line);
        if (!equals_ignoring_case(object, "matrix") || !is_one_of(storage, "coordinate array")) {
            throw bad_line(R"(the banner must say "matrix coordinate" or "matrix array")");
        }
        dense_ = equals_ignoring_case(storage, "array");
        const std::string_view values = take_word(line);
        const std::string_view symmetry = take_word(line);
        skew_ = equals_ignoring_case(symmetry, "skew-symmetric");
        triangle_ = skew_ || is_one_of(symmetry, "symmetric hermitian");
        if (triangle_) {
            into_->parsed.direction = edge_direction::undirected;
        } else if (equals_ignoring_case(symmetry, "general")) {
            into_->parsed.direction = edge_direction::directed;
        } else if (!symmetry.empty()) {
            fail<bad_line>("the symmetry ", quote(symmetry), " is unknown");
        }
        needs_values_ = into_->parsed.edges.weighted && !equals_ignoring_case(values, "pattern");
        if (needs_values_ && (skew_ || equals_ignoring_case(values, "complex"))) {
            throw bad_line("the entries of a complex or skew-symmetric matrix are no weights");
        }
    }

    void declare(const matrix_size& size) {
        rows_.count = size.rows;
        columns_.count = size.columns;
        const std::uint64_t side = size.rows - top_row(0);
        const std::uint64_t cells = triangle_ ? side * (side + 1) / 2 : size.rows * size.columns;
        entries_ = dense_ ? cells : size.entries;
        row_ = top_row(0);
        has_size_ = true;
        if (size.rows == size.columns) {
            into_->declare_numbers(rows_, size.line);
            return;
        }
        if (triangle_) { throw bad_line("a symmetric matrix must be square"); }
        into_->parsed.direction = edge_direction::undirected;
        into_->declare_sides({"row", size.rows}, {"column", size.columns}, size.line);
    }

    void read_entry(std::string_view line) {
        if (listed_++ == entries_) {
            fail<bad_line>("the file has more than the ", entries_, " entries that it declares");
        }
        if (dense_) {
            read_cell(trimmed(line));
            return;
        }
        const vertex_id row = rows_.key(take_word(line), "row");
        const vertex_id column = columns_.key(take_word(line), "column");
        if (needs_values_ && line.empty()) { throw bad_line("the weight is missing"); }
        into_->add_edge(row, column, first_word(line));
    }

    void read_cell(std::string_view value) {
        if (read_number(value, "entry", false) != 0) {
            into_->add_edge(id_at(row_ + 1), id_at(column_ + 1), value);
        }
        if (++row_ == rows_.count) { row_ = top_row(++column_); }
    }

    /// The first row, counted from 0, that an array lists in this column.
    [[nodiscard]] std::uint64_t top_row(std::uint64_t column) const {
        return triangle_ ? column + (skew_ ? 1 : 0) : 0;
    }

    line_reader* lines_;
    graph_builder* into_;
    declared_ids rows_;
    declared_ids columns_;
    std::uint64_t entries_ = 0;
    std::uint64_t listed_ = 0;
    std::uint64_t row_ = 0; ///< with `column_`, the next cell of an array
    std::uint64_t column_ = 0;
    std::optional<matrix_size> commented_size_;
    bool dense_ = false;
    bool triangle_ = false; ///< only the lower triangle is listed
    bool skew_ = false;
    bool has_banner_ = false;
    bool has_size_ = false;
    bool needs_values_ = false;
};

} // namespace netlore::detail
