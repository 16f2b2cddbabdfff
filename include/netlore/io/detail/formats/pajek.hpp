#pragma once

// Pajek's .net: sections that start with a line such as `*Vertices 34` or `*Arcs`.

#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/text/entities.hpp>
#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/detail/text/text_readers.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace netlore::detail {

NETLORE_KERNEL class pajek_reader {
public:
    pajek_reader(line_reader& lines, graph_builder& into) : lines_(&lines), into_(&into) {}

    void read() {
        into_->parsed.direction = edge_direction::undirected;
        while (const auto whole = lines_->next()) {
            const std::string_view line = trimmed(*whole);
            if (line.starts_with('*')) {
                start_section(line.substr(1));
            } else if (!is_comment(line)) {
                read_line(line);
            }
        }
        check_matrix();
        if (!started_) { throw bad_line("the file has no *Vertices line"); }
        if (counted_) { into_->declare_numbers(ids_, count_line_); }
    }

private:
    /// A project's partitions and vectors are `other`, and have a *Vertices line of their own.
    enum class section : std::uint8_t { title, vertices, pairs, lists, matrix, other };

    void start_section(std::string_view line) {
        check_matrix();
        const std::string_view heading = take_word(line);
        // A relation's number may be attached, as in *Arcs:1.
        const std::string_view name = heading.substr(0, heading.find(':'));
        const auto is = [&](std::string_view words) { return is_one_of(name, words); };
        direction_ = is("edges edgeslist") ? edge_direction::undirected : edge_direction::directed;
        if (is("vertices")) {
            if (section_ != section::other) { read_count(line); }
        } else if (is("arcs edges arcslist edgeslist")) {
            section_ = is("arcs edges") ? section::pairs : section::lists;
            started_ = true;
        } else if (is("matrix")) {
            if (!counted_) { throw bad_line("*Matrix needs the count after *Vertices"); }
            section_ = section::matrix;
            cells_ = 0;
        } else if (is("partition vector permutation cluster hierarchy")) {
            section_ = section::other;
        } else if (is("network description")) {
            section_ = section::title;
        } else {
            fail<bad_line>("the section ", quote("*" + std::string(heading)), " is unknown");
        }
    }

    void read_count(std::string_view line) {
        if (started_) { throw bad_line("a second network starts here; a file must hold one"); }
        started_ = true;
        section_ = section::vertices;
        if (line.empty() || is_comment(line)) { return; }
        const auto count = whole_number(take_word(line));
        const std::uint64_t first_side = whole_number(first_word(line)).value_or(0);
        if (!count || first_side > *count) {
            throw bad_line("*Vertices takes their count, and perhaps that of the first side");
        }
        counted_ = true;
        count_line_ = lines_->line();
        ids_ = {.count = *count};
        into_->declare_numbers(ids_, count_line_);
        into_->parsed.first_side = first_side < *count ? first_side : 0;
    }

    void read_line(std::string_view line) {
        if (section_ == section::vertices) {
            read_vertex(line);
        } else if (section_ == section::matrix) {
            while (!line.empty()) { read_cell(take_word(line)); }
        } else if (section_ == section::pairs || section_ == section::lists) {
            read_edges(line);
        }
    }

    void read_vertex(std::string_view line) {
        const std::string_view id = take_word(line);
        // Some programs count from 0.
        if (id == "0" && into_->declared.empty()) { ids_.first = 0; }
        std::string label(label_in(line));
        decode_entities(label, 0, entity_kinds::numbers);
        into_->declare_vertex(ids_.key(id, "vertex"), label, lines_->line());
    }

    /// Pajek cannot escape a quote, so the one that closes a label is the first before a blank.
    static std::string_view label_in(std::string_view line) {
        if (!line.starts_with('"')) { return first_word(line); }
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (line[i] == '"' && (i + 1 == line.size() || is_blank(line[i + 1]))) {
                return line.substr(1, i - 1);
            }
        }
        return line.substr(1); // not closed, as in some of Pajek's own sample files
    }

    void read_edges(std::string_view line) {
        if (first_word(line).ends_with(':')) { take_word(line); } // the relation's number
        const vertex_id u = ids_.key(take_word(line), "source");
        if (section_ == section::lists) {
            while (!line.empty()) { add(u, ids_.key(take_word(line), "target"), {}); }
            return;
        }
        const vertex_id v = ids_.key(take_word(line), "target");
        // Without a weight, drawing attributes (c Red) or times ([1-3]) may follow the ends.
        const std::string_view weight = first_word(line);
        const bool is_number =
            weight.find_first_of("0123456789+-.") == 0 || is_one_of(weight, "nan inf");
        add(u, v, is_number ? weight : std::string_view());
    }

    /// The matrix of a two-mode network has a row for the first side and a column for the second.
    [[nodiscard]] std::uint64_t matrix_columns() const {
        return ids_.count - into_->parsed.first_side;
    }
    [[nodiscard]] std::uint64_t matrix_cells() const {
        const std::uint64_t first_side = into_->parsed.first_side;
        return (first_side > 0 ? first_side : ids_.count) * matrix_columns();
    }

    void read_cell(std::string_view word) {
        if (cells_ == matrix_cells()) { throw bad_line("the matrix has too many entries"); }
        const auto value = any_number(word);
        if (!value) { fail<bad_line>("the entry ", quote(word), " is not a finite number"); }
        const std::uint64_t row = cells_ / matrix_columns();
        const std::uint64_t column = into_->parsed.first_side + (cells_++ % matrix_columns());
        if (into_->parsed.first_side > 0) { direction_ = edge_direction::undirected; }
        if (*value != 0) { add(id_at(ids_.first + row), id_at(ids_.first + column), word); }
    }

    void check_matrix() const {
        if (section_ == section::matrix && cells_ < matrix_cells()) {
            fail<bad_line>("the matrix ends after ", cells_, " of its ", matrix_cells(),
                           " entries");
        }
    }

    void add(vertex_id u, vertex_id v, std::string_view weight) {
        into_->add_edge(u, v, weight);
        into_->parsed.directions.push_back(direction_);
    }

    line_reader* lines_;
    graph_builder* into_;
    section section_ = section::title;
    edge_direction direction_ = edge_direction::undirected;
    declared_ids ids_ = {.count = max_declared_vertices + 1, .first = 0};
    std::int64_t count_line_ = 0;
    std::uint64_t cells_ = 0;
    bool started_ = false;
    bool counted_ = false;
};

} // namespace netlore::detail
