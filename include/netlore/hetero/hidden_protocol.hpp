#pragma once

#include <cstdint>

namespace netlore {

/// How the pairs of a hidden relation are held out. A direct relation always loses a share of its
/// own edges.
enum class hidden_protocol : std::uint8_t {
    /// Removes vertices of the metapath's second type, and tests the pairs that are then no longer
    /// related.
    leak_free,
    /// Removes edges of any type, and tests likewise.
    leak_free_edges,
    /// Removes edges, and tests every related pair, although most are still joined by the metapath.
    paper
};

} // namespace netlore
