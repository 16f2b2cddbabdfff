#pragma once

#include <netlore/embed/detail/vector_geometry.hpp>
#include <netlore/embed/embedding.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cstdint>
#include <vector>

namespace netlore {

template <descriptor Vertex> struct projected_vertex {
    Vertex vertex;
    double x = 0;
    double y = 0;
};

struct projection_options {
    std::int64_t sample = 0; ///< if not 0, at most so many vertices, drawn at random
    std::uint64_t seed = 1;
};

/// The trained vertices in the plane, in the order of `vertices()`: the first two principal
/// components of their vectors, which are scaled to length 1 first, as for the cosine. It takes at
/// most 600 passes over a copy of the vectors.
template <descriptor Vertex>
std::vector<projected_vertex<Vertex>> project(const embedding<Vertex>& vectors,
                                              const projection_options& options = {}) {
    const detail::projected_rows plane = detail::project_rows(
        vectors.parts(), detail::checked_count(options.sample, "the sample"), options.seed);
    std::vector<projected_vertex<Vertex>> places;
    places.reserve(plane.ids.size());
    for (std::size_t i = 0; i < plane.ids.size(); ++i) {
        places.push_back({vectors.vertices()[index_of(plane.ids[i])], plane.xs[i], plane.ys[i]});
    }
    return places;
}

} // namespace netlore
