#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/support/run_options.hpp>

#include <concepts>
#include <type_traits>
#include <vector>

namespace netlore::detail {

template <class Measure>
concept follows_direction = Measure::follows_direction;

/// The type of network that the measure is given.
template <class Measure, class Vertex>
using measured_network =
    std::conditional_t<follows_direction<Measure>, directed_network<Vertex>, network<Vertex>>;

template <class Measure, class Vertex>
concept scores_one_vertex = requires(
    const Measure& measure, const measured_network<Measure, Vertex>& net, const Vertex& v) {
    { measure.score(net, v) } -> std::convertible_to<double>;
};

template <class Measure, class Vertex>
concept scores_all_vertices = requires(
    const Measure& measure, const measured_network<Measure, Vertex>& net, const run_options& run) {
    { measure.scores(net, run) } -> std::convertible_to<std::vector<double>>;
};

} // namespace netlore::detail
