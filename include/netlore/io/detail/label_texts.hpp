#pragma once

// A file identifies its vertices by their labels alone, so these must be distinct and not empty.

#include <netlore/graph/detail/directory.hpp>
#include <netlore/io/detail/label_forms.hpp>
#include <netlore/support/detail/fail.hpp>

#include <span>
#include <string>
#include <vector>

namespace netlore::detail {

/// Prints each vertex's label, and refuses an empty one.
template <class Vertex, class Labels>
std::vector<std::string> label_texts(std::span<const Vertex> vertices, const Labels& labels) {
    std::vector<std::string> texts;
    texts.reserve(vertices.size());
    for (const Vertex& v : vertices) {
        texts.push_back(sentence(labels[v]));
        if (texts.back().empty()) { fail(describe(v), " has an empty label"); }
    }
    return texts;
}

/// Applies a format's `escape` to each label, and refuses two that come out the same.
template <class Escape>
name_numbering distinct_labels(std::span<const std::string> texts, Escape escape) {
    name_numbering words(texts.size());
    for (const std::string& text : texts) {
        const std::string word = escape(text);
        if (const std::size_t known = words.size(); words.insert(word) < known) {
            fail("two vertices are labelled ", quote(word));
        }
    }
    return words;
}

} // namespace netlore::detail
