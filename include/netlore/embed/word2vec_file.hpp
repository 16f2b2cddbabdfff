#pragma once

// word2vec's text format: a line with the numbers of rows and of dimensions, and then a line for
// each vertex with its label and its numbers, all separated by single spaces.

#include <netlore/embed/detail/word2vec_writer.hpp>
#include <netlore/embed/embedding.hpp>
#include <netlore/io/detail/label_texts.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/written_labels.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace netlore {

/// Writes numbers that read back exactly, and an untrained vertex as zeros. In a label, a space
/// becomes %20, and likewise a control character or a byte that is not UTF-8. Labels must be
/// distinct and not empty.
template <descriptor Vertex, labels_for<Vertex> Labels = own_labels>
void write_word2vec(std::ostream& output, const embedding<Vertex>& vectors,
                    const Labels& labels = {}) {
    detail::write_word2vec_rows(output, detail::label_texts(vectors.vertices(), labels),
                                vectors.parts().input);
}

/// The same into a file, which appears whole or not at all. Throws `write_error`.
template <descriptor Vertex, labels_for<Vertex> Labels = own_labels>
void write_word2vec(const std::filesystem::path& path, const embedding<Vertex>& vectors,
                    const Labels& labels = {}) {
    save_file(path, [&](std::ostream& file) { write_word2vec(file, vectors, labels); });
}

/// Reads vectors, whose vertices are their labels; a row of zeros is untrained. Throws
/// `read_error`, naming `name`, the line and the cause.
NETLORE_KERNEL embedding<std::string> read_word2vec(std::istream& input, std::string_view name);
NETLORE_KERNEL embedding<std::string> read_word2vec(const std::filesystem::path& path);

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/word2vec_reader.ipp>
#endif
