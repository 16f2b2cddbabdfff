#include <netlore/embed/detail/word2vec_writer.hpp>
#include <netlore/io/detail/label_texts.hpp>
#include <netlore/io/detail/text/escaped_label.hpp>
#include <netlore/support/detail/fail.hpp>

#include <array>
#include <charconv>
#include <ostream>

namespace netlore::detail {

NETLORE_KERNEL void write_word2vec_rows(std::ostream& output, std::span<const std::string> labels,
                                        const vector_table& table) {
    const name_numbering words = distinct_labels(labels, escaped_label);
    output << sentence(table.rows(), ' ', table.dimensions(), '\n');
    std::string line;
    for (std::size_t row = 0; row < table.rows() && output; ++row) {
        line = words.keys()[row];
        for (const float value : std::span(table[id_at(row)], table.dimensions())) {
            std::array<char, 24> text{' '};
            line.append(text.data(), std::to_chars(&text[1], &text.back(), value).ptr);
        }
        output << line << '\n';
    }
}

} // namespace netlore::detail
