#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/spread/detail/threshold_process.hpp>

#include <concepts>

namespace netlore {

/// Each run draws every vertex a threshold from (0, 1]. A vertex becomes active once the weights
/// from its active in-neighbours add up to that (Kempe et al. 2003). Without weights an arc weighs
/// one over its target's in-degree. Follows direction.
struct linear_threshold {
    bool normalise = false; ///< scale down the weights into a vertex that add up to more than 1

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_process make_process(const directed_network<Vertex>& net,
                                                      const run_options& run) const {
        detail::check_threshold_weights(net, normalise);
        return detail::make_random_threshold_process(net.shared_topology(), run);
    }
};

/// One number for all vertices, or a readable property map from vertices to numbers.
template <class Numbers, class Vertex>
concept vertex_numbers =
    std::convertible_to<Numbers, double> || requires(const Numbers& map, const Vertex& v) {
        { detail::read_property(map, v) } -> std::convertible_to<double>;
    };

/// The linear threshold model with given thresholds in (0, 1]. Every run is the same.
template <std::copy_constructible Thresholds = double> struct fixed_threshold {
    Thresholds thresholds;
    bool normalise = false;

    template <descriptor Vertex>
        requires vertex_numbers<Thresholds, Vertex>
    [[nodiscard]] detail::shared_process make_process(const directed_network<Vertex>& net,
                                                      const run_options& /*run*/) const {
        detail::check_threshold_weights(net, normalise);
        return detail::make_fixed_threshold_process(net.shared_topology(),
                                                    detail::checked_thresholds(net, thresholds));
    }
};

template <std::copy_constructible Thresholds>
fixed_threshold(Thresholds, bool = false) -> fixed_threshold<Thresholds>;

} // namespace netlore
