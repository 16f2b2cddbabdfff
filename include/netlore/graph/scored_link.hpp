#pragma once

#include <netlore/graph/concepts.hpp>

namespace netlore {

/// A proposed link. In a list for one vertex, that vertex is the source; otherwise the source comes
/// first in vertex order.
template <descriptor Vertex> struct scored_link {
    Vertex source;
    Vertex target;
    double score = 0;

    friend bool operator==(const scored_link&, const scored_link&) = default;
};

} // namespace netlore
