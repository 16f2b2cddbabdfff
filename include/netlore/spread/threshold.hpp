#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/numeric/detail/ties.hpp>
#include <netlore/spread/contact_model.hpp>
#include <netlore/spread/detail/threshold_process.hpp>

#include <algorithm>
#include <concepts>
#include <memory>

namespace netlore {

namespace detail {

template <class Vertex>
void check_threshold_weights(const directed_network<Vertex>& net, bool normalise) {
    if (!net.weighted()) { return; }
    check_moderate_weights(net.topology());
    if (normalise) { return; }
    const auto strengths = in_strengths(net.topology());
    for (const vertex_id v : net.topology().ids()) {
        // Shares that were rounded to single precision, or six digits, add up to a little over 1.
        if (strengths[v] > 1 + 1e-5) {
            reject_vertex(net, v, "has incoming weights that add up to ", strengths[v],
                          ", past the 1 that the threshold model allows; the parameter normalise "
                          "scales them down");
        }
    }
}

template <class Thresholds> struct passes_threshold {
    static constexpr bool deterministic = true;

    Thresholds thresholds;

    template <class Vertex> [[nodiscard]] double threshold_of(const Vertex& v) const {
        if constexpr (std::convertible_to<Thresholds, double>) {
            return static_cast<double>(thresholds);
        } else {
            return static_cast<double>(read_property(thresholds, v));
        }
    }

    template <class Vertex>
    bool transmits(const contact<Vertex>& c, random_stream& /*random*/) const {
        return c.exposure >= lowest_tie(threshold_of(c.target) * std::max(1.0, c.in_strength));
    }
};

} // namespace detail

/// Each run draws every vertex a threshold from (0, 1]. A vertex becomes active once the weights
/// from its active in-neighbours add up to that (Kempe et al. 2003). Without weights an arc weighs
/// one over its target's in-degree. Follows direction.
struct linear_threshold {
    bool normalise = false; ///< scale down the weights into a vertex that add up to more than 1

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_process make_process(const directed_network<Vertex>& net,
                                                      const run_options& run) const {
        detail::check_threshold_weights(net, normalise);
        return std::make_shared<detail::threshold_process>(net.shared_topology(), run);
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
        const detail::passes_threshold<Thresholds> model{thresholds};
        for (const Vertex& v : net.vertices()) {
            if (const double threshold = model.threshold_of(v);
                !(threshold > 0 && threshold <= 1)) {
                detail::reject_vertex(net, net.id(v), "has the threshold ", threshold,
                                      ", which must be above 0 and at most 1");
            }
        }
        return std::make_shared<
            detail::contact_process<Vertex, detail::passes_threshold<Thresholds>>>(net, model);
    }
};

template <std::copy_constructible Thresholds>
fixed_threshold(Thresholds, bool = false) -> fixed_threshold<Thresholds>;

} // namespace netlore
