#include <netlore/embed/detail/limits.hpp>
#include <netlore/embed/word2vec_file.hpp>
#include <netlore/io/detail/label_forms.hpp>
#include <netlore/io/detail/text/escaped_label.hpp>
#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/open_file.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <memory>
#include <span>
#include <vector>

namespace netlore {

namespace detail {

NETLORE_KERNEL class word2vec_reader {
public:
    explicit word2vec_reader(std::string_view name) : name_(name) {}

    embedding<std::string> read(std::istream& input) && {
        std::int64_t line = 0;
        try {
            block_reader blocks(input, name_);
            for (auto text = blocks.next(); !text.empty(); text = blocks.next()) {
                while (!text.empty()) {
                    ++line;
                    add(trimmed(take_line(text)));
                }
            }
        } catch (const bad_line& cause) { throw read_error(name_, line, cause.what()); }
        if (dimensions_ == 0) { throw read_error(name_, "is empty"); }
        if (labels_.size() != rows_) {
            throw read_error(name_, sentence("the header promises ", rows_,
                                             " vectors, but there are ", labels_.size()));
        }
        return finish();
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

    /// The table is allocated only now, so that a false header cannot claim much memory.
    [[nodiscard]] embedding<std::string> finish() const {
        learned_vectors vectors{vector_table(rows_, dimensions_), {}, {}, {}};
        for (const vertex_id v : id_range{0, rows_}) {
            const auto row = std::span(values_).subspan(index_of(v) * dimensions_, dimensions_);
            std::fill_n(vectors.input[v], vectors.input.stride(), 0.0F);
            std::ranges::copy(row, vectors.input[v]);
            vectors.trained.push_back(std::ranges::count(row, 0.0F) < std::ssize(row) ? 1 : 0);
        }
        return {std::make_shared<const directory<std::string>>(labels_.keys()),
                std::make_shared<const learned_vectors>(std::move(vectors))};
    }

    std::string_view name_;
    std::size_t rows_ = 0;
    std::size_t dimensions_ = 0;
    name_numbering labels_;
    std::vector<float> values_;
};

} // namespace detail

NETLORE_KERNEL embedding<std::string> read_word2vec(std::istream& input, std::string_view name) {
    return detail::word2vec_reader(name).read(input);
}

NETLORE_KERNEL embedding<std::string> read_word2vec(const std::filesystem::path& path) {
    auto file = open_file(path);
    return read_word2vec(file, path.string());
}

} // namespace netlore
