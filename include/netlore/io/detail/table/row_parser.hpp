#pragma once

#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/table/layout.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <charconv>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace netlore::detail {

/// What a table's rows are. A pair keeps its line for later messages, and has a mark of 1 or 0 in
/// place of a weight. The names in a typed edge may start like a comment, as "#Horror" does.
enum class row_kind : std::uint8_t { edge, typed_edge, pair };

/// The rows of one chunk of whole lines, parsed by one thread. Its name keys index `names`.
struct parsed_rows {
    edge_batch edges;
    std::vector<double> times;
    std::vector<edge_direction> directions;
    std::vector<std::int64_t> row_lines;     ///< counted within the chunk; only for pairs
    std::vector<std::string_view> names;     ///< one for each occurrence
    std::forward_list<std::string> unquoted; ///< owns the names that had doubled quotes
    std::int64_t lines = 0;
    std::optional<std::string> failure; ///< what is wrong with the last line counted

    NETLORE_KERNEL void clear() {
        edges.ends.clear();
        edges.weights.clear();
        times.clear();
        directions.clear();
        row_lines.clear();
        names.clear();
        unquoted.clear();
        lines = 0;
    }
};

/// Parses one chunk of a table whose layout is known.
NETLORE_KERNEL class row_parser {
public:
    row_parser(const table_layout& layout, const read_options& options, row_kind kind,
               parsed_rows& rows)
        : layout_(&layout), rows_(&rows), source_(layout.roles.source.value_or(0)),
          target_(layout.roles.target.value_or(1)), weighted_(options.weighted),
          timed_(options.timed), kind_(kind) {}

    void parse(std::string_view text) {
        rows_->clear();
        rows_->edges.weighted = weighted_;
        const bool has_fast_path =
            !timed_ && kind_ != row_kind::pair && source_ == 0 && target_ == 1 &&
            !layout_->type_column &&
            (!weighted_ || (layout_->roles.weight == 2 && !layout_->decimal_comma));
        try {
            while (!text.empty()) {
                ++rows_->lines;
                if (has_fast_path && take_numbers(text)) { continue; }
                const std::string_view row = take_row(text, {&layout_->delimiter, 1});
                parse_row(checked_line(row));
                if (row.contains('"')) { rows_->lines += line_counter().add(row); }
            }
        } catch (const bad_line& cause) { rows_->failure = cause.what(); }
    }

private:
    /// The fast path for a line of two plain numbers and perhaps a weight, as in most large files.
    /// Returns false and takes nothing if the line is of any other kind.
    bool take_numbers(std::string_view& text) {
        const char* next = text.data();
        const char* const end = next + text.size();
        const auto u = take_plain_number(next, end);
        if (!u || next == end || *next != layout_->delimiter) { return false; }
        ++next;
        const auto v = take_plain_number(next, end);
        double value = 1;
        if (weighted_) {
            if (next == end || *next != layout_->delimiter) { return false; }
            const auto [after, failure] = std::from_chars(next + 1, end, value);
            if (failure != std::errc{} || !is_valid_weight(value)) { return false; }
            next = after;
        }
        if (next != end && *next == '\r') { ++next; }
        if (!v || next == end || *next != '\n') { return false; }
        rows_->edges.add(id_at(*u), id_at(*v), value);
        text = {next + 1, end};
        return true;
    }

    void parse_row(std::string_view line) {
        if (is_comment(line, layout_->hashtags)) {
            if (!could_be_row(line)) { return; }
            if (kind_ != row_kind::typed_edge) {
                fail<bad_line>("this could be a comment or an edge; put a space after the ",
                               trimmed(line).front(), ", or the label in quotes");
            }
        }
        check_plain_text(line);
        split_fields(line, layout_->delimiter, fields_);
        // Files that were joined end to end repeat their header.
        if (fields_.empty() || line == layout_->header) { return; }
        check_width();
        const vertex_id u = key_of(cell(source_, "source"));
        const vertex_id v = key_of(cell(target_, "target"));
        rows_->edges.add(u, v, weighted_ ? weight() : 1);
        if (timed_) {
            const auto& time = cell(layout_->roles.time.value_or(2), "time");
            rows_->times.push_back(read_time(time.raw, layout_->decimal_comma));
        }
        if (const auto column = layout_->type_column) {
            rows_->directions.push_back(
                direction_named(*column < fields_.size() ? fields_[*column].raw : ""));
        }
        if (kind_ == row_kind::pair) { rows_->row_lines.push_back(rows_->lines); }
    }

    /// Below the header of a table, "#cpp,ada" is as likely a row as a comment.
    [[nodiscard]] bool could_be_row(std::string_view line) const {
        return layout_->preamble_lines > 0 && layout_->delimiter != blanks &&
               starts_like_hashtag(line) &&
               std::cmp_equal(std::ranges::count(line, layout_->delimiter) + 1, layout_->width);
    }

    [[nodiscard]] std::string_view adjacency_hint() const {
        return layout_->unnamed && kind_ == row_kind::edge
                   ? "; if this is an adjacency list, say so with the input format option"
                   : "";
    }

    /// A weight and a time are optional in each row, but other extra fields mean that a label was
    /// cut.
    void check_width() const {
        constexpr std::size_t widest_edge = 4;
        for (std::size_t i = 2;
             layout_->unnamed && layout_->delimiter == blanks && i < fields_.size(); ++i) {
            if (!is_value(fields_[i].raw)) {
                fail<bad_line>(
                    quote(fields_[i].raw),
                    " follows the two labels and is no number or date; put a label that holds a "
                    "space in quotes, or name the columns with the columns option",
                    adjacency_hint());
            }
        }
        if (fields_.size() <= layout_->width) { return; }
        const auto extra = std::span(fields_).subspan(layout_->width);
        if (fields_.size() > widest_edge ||
            !std::ranges::all_of(extra, [](const field& f) { return is_value(f.raw); })) {
            fail<bad_line>("the line has ", fields_.size(), " fields, but the first edge has ",
                           layout_->width, "; put a label that holds the delimiter in quotes",
                           adjacency_hint());
        }
    }

    [[nodiscard]] const field& cell(std::size_t column, std::string_view role) const {
        if (column >= fields_.size() || fields_[column].raw.empty()) {
            fail<bad_line>("the ", role, " is missing from column ", column + 1,
                           fields_.size() == 1 && layout_->width > 2 ? adjacency_hint() : "");
        }
        return fields_[column];
    }

    [[nodiscard]] double weight() const {
        const std::string_view role = kind_ == row_kind::pair ? "mark" : "weight";
        return read_weight(cell(layout_->roles.weight.value_or(2), role).raw, role,
                           layout_->decimal_comma);
    }

    vertex_id key_of(const field& label) {
        if (const auto number = plain_number(label.raw)) { return id_at(*number); }
        rows_->names.push_back(
            label.has_doubled_quotes() ? rows_->unquoted.emplace_front(label.text()) : label.raw);
        return id_at(first_name_key + rows_->names.size() - 1);
    }

    const table_layout* layout_;
    parsed_rows* rows_;
    std::size_t source_;
    std::size_t target_;
    bool weighted_;
    bool timed_;
    row_kind kind_;
    std::vector<field> fields_;
};

} // namespace netlore::detail
