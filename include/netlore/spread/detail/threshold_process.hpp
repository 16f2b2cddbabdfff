#pragma once

// The processes of the linear threshold models, and the checks on their input.

#include <netlore/graph/network.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <concepts>
#include <optional>

namespace netlore::detail {

NETLORE_KERNEL shared_process make_random_threshold_process(const shared_topology& graph,
                                                            const run_options& run);

NETLORE_KERNEL shared_process make_fixed_threshold_process(const shared_topology& graph,
                                                           id_vector<double> thresholds);

struct overweight_vertex {
    vertex_id id;
    double in_strength;
};

/// The first vertex whose incoming weights add up to more than 1, unless they will be scaled down.
NETLORE_KERNEL std::optional<overweight_vertex> find_overweight_vertex(const topology& graph,
                                                                       bool normalise);

template <class Vertex>
void check_threshold_weights(const directed_network<Vertex>& net, bool normalise) {
    if (const auto found = find_overweight_vertex(net.topology(), normalise)) {
        reject_vertex(net, found->id, "has incoming weights that add up to ", found->in_strength,
                      ", past the 1 that the threshold model allows; the parameter normalise "
                      "scales them down");
    }
}

/// Each vertex's threshold, read from one number or from a property map.
template <class Vertex, class Thresholds>
id_vector<double> checked_thresholds(const directed_network<Vertex>& net,
                                     const Thresholds& thresholds) {
    id_vector<double> values(net.vertex_count());
    for (const vertex_id v : net.topology().ids()) {
        if constexpr (std::convertible_to<Thresholds, double>) {
            values[v] = static_cast<double>(thresholds);
        } else {
            values[v] = static_cast<double>(read_property(thresholds, net.vertex(v)));
        }
        if (!(values[v] > 0 && values[v] <= 1)) {
            reject_vertex(net, v, "has the threshold ", values[v],
                          ", which must be above 0 and at most 1");
        }
    }
    return values;
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/spread/detail/threshold_process.ipp>
#endif
