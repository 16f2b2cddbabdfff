#pragma once

// Questions about the directions of learned vectors.

#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

struct similar_row {
    vertex_id id;
    float cosine;
};

/// The k `candidates` whose rows have the largest cosine to the row of `v`, best first and ties in
/// vertex order.
NETLORE_KERNEL std::vector<similar_row> nearest_rows(const vector_table& table, vertex_id v,
                                                     std::span<const vertex_id> candidates,
                                                     std::size_t k);

struct projected_rows {
    std::vector<vertex_id> ids; ///< ascending
    std::vector<double> xs;
    std::vector<double> ys;
};

/// The first two principal components of the trained vectors, scaled to length 1. Unless `sample`
/// is 0, it takes at most so many of them, drawn at random.
NETLORE_KERNEL projected_rows project_rows(const learned_vectors& vectors, std::size_t sample,
                                           std::uint64_t seed);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/vector_geometry.ipp>
#endif
