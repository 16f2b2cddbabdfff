#pragma once

#include <netlore/graph/concepts.hpp>

#include <ostream>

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

} // namespace netlore
