#pragma once

// An adjacency list has one line for each vertex: its label, perhaps a colon, and the labels of its
// neighbours.

#include <netlore/graph/detail/ids.hpp>
#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/table/other_tables.hpp>
#include <netlore/io/detail/table/preamble.hpp>
#include <netlore/io/detail/text/text_readers.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL class adjacency_list_reader {
public:
    /// `start` is the file's first block.
    adjacency_list_reader(line_reader& lines, graph_builder& into, std::string_view start,
                          const read_options& options)
        : lines_(&lines), into_(&into) {
        auto rows = sample_rows(start);
        numbers_ = options.delimiter == 0 && has_only_numbers(rows);
        for (const sample_row& row : rows) {
            colons_ = colons_ && head_colon(row.text) != std::string::npos;
        }
        if (options.delimiter != 0) {
            delimiter_ = options.delimiter;
        } else if (!numbers_) {
            find_delimiter(rows);
        }
        split_sample(rows);
        into.parsed.header_line = header_line(rows, options.header);
    }

    void read() {
        while (const auto line = lines_->next()) {
            if (lines_->line() <= into_->parsed.header_line || is_comment(*line)) { continue; }
            split(*line);
            if (fields_.empty()) { continue; }
            if (fields_[0].raw.empty()) { throw bad_line("the line's first label is missing"); }
            const vertex_id u = key_of(fields_[0]);
            into_->declared.push_back(u);
            for (std::size_t i = 1; i < fields_.size(); ++i) {
                if (!fields_[i].raw.empty()) { into_->add_edge(u, key_of(fields_[i])); }
            }
        }
    }

private:
    /// Whether the rows below any header hold only numbers. Such lists mix their separators freely,
    /// as in "1: [2, 3]".
    static bool has_only_numbers(row_span rows) {
        std::size_t words = rows.size();
        while (words > 0 && is_number_list(rows[words - 1].text)) { --words; }
        return words < rows.size() && words <= longest_preamble && words <= rows.size() - words + 1;
    }

    /// Picks the delimiter under which the most neighbours also start a row. Counting the rows that
    /// split would mislead, since many may be a single label.
    void find_delimiter(std::vector<sample_row>& rows) {
        char best = blanks;
        std::size_t best_score = 0;
        for (const char candidate : {'\t', ';', ',', '|', blanks}) {
            delimiter_ = candidate;
            split_sample(rows);
            name_numbering heads;
            name_numbering recurring;
            bool splits = false;
            for (const sample_row& row : rows) {
                if (!row.fields.empty()) { heads.insert(row.fields[0].raw); }
                splits = splits || row.fields.size() > (colons_ ? 2U : 1U);
            }
            for (const sample_row& row : rows) {
                for (std::size_t i = 1; i < row.fields.size(); ++i) {
                    if (heads.find(row.fields[i].raw)) { recurring.insert(row.fields[i].raw); }
                }
            }
            if (splits && recurring.size() >= best_score) {
                best = candidate;
                best_score = recurring.size() + 1;
            }
        }
        delimiter_ = best;
    }

    void split_sample(std::vector<sample_row>& rows) {
        for (sample_row& row : rows) {
            try {
                split(row.text);
                row.fields = fields_;
            } catch (const bad_line&) { row.fields.clear(); } // it is reported with its line later
        }
    }

    /// The position of the first colon if a blank or the line's end follows it, or else npos.
    static std::size_t head_colon(std::string_view line) {
        const std::size_t colon = line.find(':');
        const bool ends_label =
            colon != std::string::npos && (colon + 1 == line.size() || is_blank(line[colon + 1]));
        return ends_label ? colon : std::string::npos;
    }

    /// The line of the header, or 0 if there is none.
    static std::int64_t header_line(row_span rows, header_row header) {
        if (rows.empty() || header == header_row::absent) { return 0; }
        // Words above a list of numbers are a title or header.
        std::size_t words = 0;
        while (words < rows.size() && is_words(rows[words])) { ++words; }
        bool numbered = words > 0 && words <= longest_preamble && words < rows.size();
        for (std::size_t i = words; numbered && i < rows.size(); ++i) {
            for (const field& f : rows[i].fields) {
                numbered = numbered && (f.raw.empty() || is_value(f.raw));
            }
        }
        if (numbered) { return rows[words - 1].line; }
        for (std::size_t i = 0; i < std::min(rows.size(), longest_preamble); ++i) {
            const auto& names = rows[i].fields;
            if (names.size() >= 2 &&
                (roles_named(names).has_ends() ||
                 is_one_of(column_word(names[1].raw), "neighbours neighbors targets"))) {
                return rows[i].line;
            }
        }
        return header == header_row::present ? rows[0].line : 0;
    }

    void split(std::string_view line) {
        if (numbers_) {
            split_numbers(line);
        } else if (const std::size_t colon = head_colon(line);
                   colons_ && colon != std::string::npos) {
            split_fields(line.substr(0, colon), '\n', head_);
            split_fields(line.substr(colon + 1), delimiter_, fields_);
            fields_.insert(fields_.begin(), head_.empty() ? field{} : head_[0]);
        } else {
            split_fields(line, delimiter_, fields_);
        }
        // A comment may follow the first label, where `split_fields` does not look for one.
        if (delimiter_ == blanks && fields_.size() >= 2 && !fields_[1].quoted &&
            fields_[1].raw == "#") {
            fields_.resize(1);
        }
    }

    void split_numbers(std::string_view line) {
        fields_.clear();
        for (std::size_t start = 0, end = 0; start < line.size() && line[start] != '#';
             start = end + 1) {
            for (end = start; end < line.size() && !separates_numbers(line[end]);) { ++end; }
            if (end > start) { fields_.push_back({.raw = line.substr(start, end - start)}); }
            if (end < line.size() && line[end] == ':' && fields_.size() != 1) {
                throw bad_line(
                    "a colon may follow only the first label; neighbours have no weights");
            }
        }
    }

    static bool separates_numbers(char c) {
        return !is_digit(c) && (is_blank(c) || number_list_marks.contains(c));
    }

    vertex_id key_of(const field& label) {
        if (!label.quoted && label.raw.starts_with('{')) {
            throw bad_line("this is NetworkX's multiline format, which cannot be read");
        }
        return label.has_doubled_quotes() ? into_->key(label.text()) : into_->key(label.raw);
    }

    line_reader* lines_;
    graph_builder* into_;
    char delimiter_ = blanks;
    bool numbers_ = false; ///< every label is a number
    bool colons_ = true;   ///< a colon follows each line's first label
    std::vector<field> fields_;
    std::vector<field> head_;
};

} // namespace netlore::detail
