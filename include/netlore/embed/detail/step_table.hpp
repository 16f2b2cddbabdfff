#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/alias_table.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace netlore::detail {

/// The arcs that one step of a walk may take, with an alias table for each vertex, so that a step
/// is drawn in constant time.
struct step_table {
    shared_topology arcs;
    large_vector<alias_slot> slots; ///< one an arc; empty if every vertex's arcs are equally likely

    [[nodiscard]] bool uniform() const { return slots.empty(); }

    /// Draws one of the `degree` arcs of the row that begins at arc `first`.
    [[nodiscard]] std::size_t draw(std::uint64_t bits, std::size_t first,
                                   std::size_t degree) const {
        return first +
               (uniform() ? scaled_draw(bits, degree) : alias_draw(bits, {&slots[first], degree}));
    }

    /// The chances of the arcs of `v`, up to a common factor.
    NETLORE_KERNEL [[nodiscard]] std::vector<double> chances(vertex_id v) const;
};

using shared_steps = std::shared_ptr<const step_table>;

/// Every arc is equally likely.
NETLORE_KERNEL shared_steps uniform_steps(const shared_topology& graph);

/// Arcs are drawn in proportion to the graph's weights, if it has any.
NETLORE_KERNEL shared_steps weighted_steps(const shared_topology& graph);

/// Arcs are drawn in proportion to the weights that `weigh_row(source, weights)` writes for each
/// vertex's arcs. An arc that weighs 0 is left out.
NETLORE_KERNEL shared_steps steps_by_row_weights(
    const topology& graph, const std::function<void(vertex_id, std::span<double>)>& weigh_row);

/// The same with `weight_of(source, arc)`, which is inlined in the loop over a row.
template <class WeightOf>
shared_steps steps_by_arc_weights(const topology& graph, WeightOf weight_of) {
    return steps_by_row_weights(graph, [&](vertex_id u, std::span<double> weights) {
        std::size_t arc = graph.first_arc(u);
        for (double& weight : weights) { weight = weight_of(u, arc++); }
    });
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/step_table.ipp>
#endif
