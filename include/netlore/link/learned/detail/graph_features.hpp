#pragma once

#include <netlore/link/feature_formulas.hpp>
#include <netlore/link/learned/detail/training_task.hpp>
#include <netlore/link/learned/detail/vertex_statistics.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace netlore::detail {

inline float checked_feature(double value, const std::string& name) {
    if (!(std::abs(value) < 1e15)) { fail("the feature ", name, " is ", value); }
    return static_cast<float>(value);
}

/// All features of one graph.
struct graph_features {
    shared_topology graph;
    walk_sum walks;
    vertex_statistics ends;
    feature_formulas formulas;
    buffer<float> end_values; ///< the values of the formulas over ends, vertex by vertex
    added_features added;

    NETLORE_KERNEL graph_features(shared_topology arcs, const walk_sum& bounds,
                                  feature_formulas list, added_features more,
                                  const run_options& run);

    /// The name of each row of a sample. A feature may fill several rows.
    NETLORE_KERNEL [[nodiscard]] std::vector<std::string> row_names() const;

    /// The index of the first row with this name.
    NETLORE_KERNEL [[nodiscard]] std::optional<std::size_t> row_named(std::string_view name) const;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/graph_features.ipp>
#endif
