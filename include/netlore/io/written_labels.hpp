#pragma once

#include <netlore/graph/detail/directory.hpp>
#include <netlore/io/labels.hpp>

#include <ostream>
#include <span>
#include <string>

namespace netlore {

/// `labels[v]` is something that can be printed: a `label_table`, a vector of strings or a property
/// map.
template <class Labels, class Vertex>
concept labels_for =
    requires(const Labels& labels, const Vertex& v, std::ostream& text) { text << labels[v]; };

/// Labels each vertex with its descriptor.
struct own_labels {
    template <descriptor Vertex> Vertex operator[](const Vertex& v) const { return v; }
};

namespace detail {

/// The labels as `spell` writes them. A file knows its vertices by these alone, so they must be
/// distinct and not empty.
template <class Vertex, class Labels, class Spell>
name_numbering written_labels(std::span<const Vertex> vertices, const Labels& labels, Spell spell) {
    name_numbering words(vertices.size());
    for (const Vertex& v : vertices) {
        const std::string label = sentence(labels[v]);
        if (label.empty()) { fail(describe(v), " has an empty label"); }
        const std::string word = spell(label);
        if (const std::size_t known = words.size(); words.insert(word) < known) {
            fail("two vertices are labelled ", quote(word));
        }
    }
    return words;
}

} // namespace detail

} // namespace netlore
