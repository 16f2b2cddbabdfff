#pragma once

#include <netlore/graph/concepts.hpp>

namespace netlore {

/// One dated contact between two vertices. A pair may have many.
template <descriptor Vertex> struct timed_link {
    Vertex source;
    Vertex target;
    double time = 0;
    double weight = 1;
};

} // namespace netlore
