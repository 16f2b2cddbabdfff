#include <netlore/embed/detail/step_table.hpp>
#include <netlore/graph/detail/build_topology.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL std::vector<double> step_table::chances(vertex_id v) const {
    std::vector<double> shares(arcs->degree(v), uniform() ? 1 : 0);
    for (std::size_t i = 0; i < shares.size() && !uniform(); ++i) {
        const alias_slot slot = slots[arcs->first_arc(v) + i];
        shares[i] += slot.threshold;
        shares[slot.alias] += 0x1p32 - slot.threshold;
    }
    return shares;
}

NETLORE_KERNEL shared_steps uniform_steps(const shared_topology& graph) {
    return std::make_shared<const step_table>(step_table{graph, {}});
}

NETLORE_KERNEL shared_steps weighted_steps(const shared_topology& graph) {
    if (!graph->weighted) { return uniform_steps(graph); }
    return steps_by_arc_weights(*graph,
                                [&](vertex_id, std::size_t arc) { return graph->weight(arc); });
}

NETLORE_KERNEL shared_steps steps_by_row_weights(
    const topology& graph, const std::function<void(vertex_id, std::span<double>)>& weigh_row) {
    topology kept;
    kept.directed = true;
    large_vector<alias_slot> slots;
    std::vector<double> row;
    bool uniform = true;
    for (const vertex_id u : graph.ids()) {
        const std::span<const vertex_id> targets = graph.neighbours(u);
        if (row.size() < targets.size()) { row.resize(targets.size()); }
        weigh_row(u, {row.data(), targets.size()});
        std::size_t degree = 0;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            if (checked_weight(row[i]) > 0) {
                kept.targets.push_back(targets[i]);
                row[degree++] = row[i];
            }
        }
        kept.offsets.push_back(kept.arc_count());
        if (degree == 0) { continue; }
        const std::span<double> weights(row.data(), degree);
        uniform = uniform && std::ranges::all_of(weights, [&](double w) { return w == row[0]; });
        slots.resize(kept.arc_count());
        fill_alias_table(weights, {&slots[slots.size() - degree], degree});
    }
    if (uniform) { slots = large_vector<alias_slot>(); }
    return std::make_shared<const step_table>(
        step_table{std::make_shared<const topology>(std::move(kept)), std::move(slots)});
}

} // namespace netlore::detail
