#pragma once

#include <netlore/embed/embedding.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/random.hpp>

#include <Eigen/Core>

#include <algorithm>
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

namespace detail {

/// Returns each row's coordinate along the axis on which the rows vary most, found by power
/// iteration, and takes that part out of them. The rows must be centred.
template <class Row>
std::vector<double> take_main_component(std::vector<Row>& rows, random_stream& random) {
    constexpr int most_steps = 300;
    Row axis(rows.front().size());
    for (auto& entry : axis) { entry = static_cast<float>(random.uniform() - 0.5); }
    for (int step = 0; step < most_steps; ++step) {
        Row next = Row::Zero(axis.size());
        for (const Row& row : rows) { next += row.dot(axis) * row; }
        next.normalize();
        axis.swap(next);
        if ((axis - next).norm() < 1e-5F) { break; }
    }
    std::vector<double> coordinates;
    coordinates.reserve(rows.size());
    for (Row& row : rows) {
        const float along = row.dot(axis);
        coordinates.push_back(along);
        row -= along * axis;
    }
    return coordinates;
}

} // namespace detail

/// The trained vertices in the plane, in the order of `vertices()`: the first two principal
/// components of their vectors, which are scaled to length 1 first, as for the cosine. It takes at
/// most 600 passes over a copy of the vectors.
template <descriptor Vertex>
std::vector<projected_vertex<Vertex>> project(const embedding<Vertex>& vectors,
                                              const projection_options& options = {}) {
    const std::size_t sample = detail::checked_count(options.sample, "the sample");
    random_stream random(options.seed);
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < vectors.size(); ++i) {
        if (vectors.trained(vectors.vertices()[i])) { chosen.push_back(i); }
    }
    if (chosen.empty()) { return {}; }
    if (sample > 0 && sample < chosen.size()) {
        random.shuffle_front(chosen, sample);
        chosen.resize(sample);
        std::sort(chosen.begin(), chosen.end());
    }

    using row = typename embedding<Vertex>::vector_view::PlainObject;
    std::vector<row> rows;
    row mean = row::Zero(static_cast<Eigen::Index>(vectors.dimensions()));
    for (const std::size_t i : chosen) {
        rows.push_back(vectors[vectors.vertices()[i]].normalized());
        mean += (rows.back() - mean) / static_cast<float>(rows.size());
    }
    for (row& each : rows) { each -= mean; }
    const auto xs = detail::take_main_component(rows, random);
    const auto ys = detail::take_main_component(rows, random);

    std::vector<projected_vertex<Vertex>> places;
    places.reserve(chosen.size());
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        places.push_back({vectors.vertices()[chosen[i]], xs[i], ys[i]});
    }
    return places;
}

} // namespace netlore
