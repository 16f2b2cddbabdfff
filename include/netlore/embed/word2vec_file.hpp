#pragma once

// word2vec's text format: a line with the numbers of rows and of dimensions, and then a line a
// vertex with its label and its numbers, all divided by single spaces.

#include <netlore/embed/embedding.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/io/detail/text/escaped_label.hpp>
#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/written_labels.hpp>

#include <array>
#include <charconv>
#include <filesystem>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace netlore {

namespace detail {

class word2vec_reader {
public:
    static embedding<std::string> read(std::istream& input, std::string_view name) {
        word2vec_reader reader;
        std::int64_t line = 0;
        try {
            block_reader blocks(input, name);
            for (auto text = blocks.next(); !text.empty(); text = blocks.next()) {
                while (!text.empty()) {
                    ++line;
                    reader.add(trimmed(take_line(text)));
                }
            }
        } catch (const bad_line& cause) { throw read_error(name, line, cause.what()); }
        if (reader.dimensions_ == 0) { throw read_error(name, "is empty"); }
        if (reader.labels_.size() != reader.rows_) {
            throw read_error(name, sentence("the header promises ", reader.rows_,
                                            " vectors, but there are ", reader.labels_.size()));
        }
        return reader.finish();
    }

private:
    void add(std::string_view line) {
        if (line.empty()) { return; }
        if (dimensions_ == 0) {
            read_header(line);
            return;
        }
        const std::string label = unescaped_label(take_word(line));
        if (const std::size_t known = labels_.size(); labels_.insert(label) < known) {
            fail<bad_line>(quote(label), " has a vector already");
        }
        std::size_t count = 0;
        for (; !line.empty(); ++count) {
            const std::string_view word = take_word(line);
            const auto value = point_number(word);
            if (!value || !std::isfinite(static_cast<float>(*value))) {
                fail<bad_line>(quote(word), " is not a finite number; the file must be word2vec's ",
                               "text, not its binary, with no space in a label");
            }
            values_.push_back(static_cast<float>(*value));
        }
        if (count != dimensions_) {
            fail<bad_line>("the line has ", count, " numbers, but the header says ", dimensions_);
        }
    }

    void read_header(std::string_view line) {
        const auto rows = plain_number(take_word(line));
        const auto dimensions = plain_number(line);
        if (!rows || !dimensions || *dimensions == 0 || *dimensions > max_dimensions) {
            fail<bad_line>(
                "a word2vec file starts with its number of vectors and their dimensions, ",
                "from 1 to ", max_dimensions);
        }
        rows_ = *rows;
        dimensions_ = *dimensions;
    }

    /// The table waits until here, so that a header cannot claim memory that no rows follow.
    [[nodiscard]] embedding<std::string> finish() const {
        learned_vectors vectors{vector_table(rows_, dimensions_), {}, {}};
        for (const vertex_id v : id_range{0, rows_}) {
            const auto row = std::span(values_).subspan(index_of(v) * dimensions_, dimensions_);
            std::fill_n(vectors.input[v], vectors.input.stride(), 0.0F);
            std::ranges::copy(row, vectors.input[v]);
            vectors.trained.push_back(std::ranges::count(row, 0.0F) < std::ssize(row) ? 1 : 0);
        }
        return {std::make_shared<const directory<std::string>>(labels_.keys()), std::move(vectors)};
    }

    std::size_t rows_ = 0;
    std::size_t dimensions_ = 0;
    name_numbering labels_;
    std::vector<float> values_;
};

} // namespace detail

/// Writes numbers that read back exactly, and an untrained vertex as zeros. In a label, a space
/// becomes %20, and likewise a control character or a byte that is not UTF-8. Labels must be
/// distinct and not empty.
template <descriptor Vertex, labels_for<Vertex> Labels = own_labels>
void write_word2vec(std::ostream& output, const embedding<Vertex>& vectors,
                    const Labels& labels = {}) {
    const auto words = detail::written_labels(vectors.vertices(), labels, detail::escaped_label);
    output << detail::sentence(vectors.size(), ' ', vectors.dimensions(), '\n');
    std::string line;
    for (std::size_t row = 0; row < vectors.size() && output; ++row) {
        line = words.keys()[row];
        for (const float value : vectors[vectors.vertices()[row]]) {
            std::array<char, 24> text{' '};
            line.append(text.data(), std::to_chars(&text[1], &text.back(), value).ptr);
        }
        output << line << '\n';
    }
}

/// The same into a file, which appears whole or not at all. Throws `write_error`.
template <descriptor Vertex, labels_for<Vertex> Labels = own_labels>
void write_word2vec(const std::filesystem::path& path, const embedding<Vertex>& vectors,
                    const Labels& labels = {}) {
    save_file(path, [&](std::ostream& file) { write_word2vec(file, vectors, labels); });
}

/// Vectors by their labels; a row of zeros is untrained. Throws `read_error`, naming `name`, the
/// line and the cause.
inline embedding<std::string> read_word2vec(std::istream& input, std::string_view name) {
    return detail::word2vec_reader::read(input, name);
}

inline embedding<std::string> read_word2vec(const std::filesystem::path& path) {
    auto file = open_file(path);
    return read_word2vec(file, path.string());
}

} // namespace netlore
