#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/numeric/detail/fraction.hpp>

#include <algorithm>

namespace netlore::detail {

/// The epidemic threshold ⟨k⟩ / ⟨k²⟩, where k² is k_in · k_out in a directed graph. It is 0 if the
/// graph has no walk of two steps.
inline double epidemic_threshold(const topology& graph) {
    double two_step_walks = 0;
    if (graph.directed) {
        for (const vertex_id v : graph.targets) {
            two_step_walks += static_cast<double>(graph.degree(v));
        }
    } else {
        for (const vertex_id v : graph.ids()) {
            two_step_walks += static_cast<double>(graph.degree(v) * graph.degree(v));
        }
    }
    return fraction(static_cast<double>(graph.arc_count()), two_step_walks);
}

/// A chance of transmission at which vertices differ most in how far they spread: a tenth above
/// the threshold.
inline double just_above_threshold(const topology& graph) {
    const double threshold = epidemic_threshold(graph);
    return threshold == 0 ? 1 : std::min(1.0, 1.1 * threshold);
}

} // namespace netlore::detail
