#pragma once

#include <cstdint>

namespace netlore {

/// What was left out to make a graph simple.
struct dropped_edges {
    std::int64_t loops = 0;
    std::int64_t duplicates = 0; ///< merged into another edge with the same ends

    dropped_edges& operator+=(const dropped_edges& more) {
        loops += more.loops;
        duplicates += more.duplicates;
        return *this;
    }
};

} // namespace netlore
