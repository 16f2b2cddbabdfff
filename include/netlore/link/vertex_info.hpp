#pragma once

#include <netlore/graph/concepts.hpp>

namespace netlore {

/// What a local index knows of a vertex, in the graph read as simple and undirected.
template <descriptor Vertex> struct vertex_info {
    Vertex vertex;
    double degree = 0;
    double strength = 0; ///< the sum of its edges' weights; the degree if there are none
};

} // namespace netlore
