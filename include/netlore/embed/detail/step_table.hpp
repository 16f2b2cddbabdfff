#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/alias_table.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace netlore::detail {

/// The arcs that one step of a walk may take, and a draw among a vertex's in constant time.
class step_table {
public:
    /// Every arc alike.
    explicit step_table(shared_topology graph) : arcs_(std::move(graph)) {}

    /// Each arc in proportion to `weight_of(source, arc)`; one that weighs 0 is left out.
    template <class WeightOf> step_table(const topology& graph, WeightOf weight_of) {
        topology kept;
        kept.directed = true;
        std::vector<double> weights;
        bool even = true;
        for (const vertex_id u : graph.ids()) {
            weights.clear();
            for (std::size_t arc = graph.first_arc(u); arc < graph.end_arc(u); ++arc) {
                if (const double weight = checked_weight(weight_of(u, arc)); weight > 0) {
                    kept.targets.push_back(graph.targets[arc]);
                    weights.push_back(weight);
                }
            }
            kept.offsets.push_back(kept.arc_count());
            if (weights.empty()) { continue; }
            even = even && std::ranges::count(weights, weights[0]) == std::ssize(weights);
            slots_.resize(kept.arc_count());
            fill_alias_table(weights, std::span(slots_).last(weights.size()));
        }
        if (even) { slots_ = large_vector<alias_slot>(); }
        arcs_ = std::make_shared<const topology>(std::move(kept));
    }

    /// By the graph's own weights, if it has any.
    static step_table weighted(const shared_topology& graph) {
        if (!graph->weighted) { return step_table(graph); }
        return {*graph, [&](vertex_id, std::size_t arc) { return graph->weight(arc); }};
    }

    [[nodiscard]] const topology& arcs() const { return *arcs_; }
    [[nodiscard]] bool uniform() const { return slots_.empty(); }

    /// The vertices that have a step to take.
    [[nodiscard]] std::vector<vertex_id> sources() const {
        std::vector<vertex_id> ids = arcs_->all_ids();
        std::erase_if(ids, [&](vertex_id v) { return arcs_->degree(v) == 0; });
        return ids;
    }

    /// One of the `degree` arcs of the row that begins at `first`.
    [[nodiscard]] std::size_t draw(std::uint64_t bits, std::size_t first,
                                   std::size_t degree) const {
        return first +
               (uniform() ? scaled_draw(bits, degree) : alias_draw(bits, {&slots_[first], degree}));
    }

    /// In proportion to the chances of the arcs of `v`.
    [[nodiscard]] std::vector<double> chances(vertex_id v) const {
        std::vector<double> shares(arcs_->degree(v), uniform() ? 1 : 0);
        for (std::size_t i = 0; i < shares.size() && !uniform(); ++i) {
            const alias_slot slot = slots_[arcs_->first_arc(v) + i];
            shares[i] += slot.threshold;
            shares[slot.alias] += 0x1p32 - slot.threshold;
        }
        return shares;
    }

private:
    shared_topology arcs_;
    large_vector<alias_slot> slots_; ///< beside the arcs; empty if each row's arcs are alike
};

} // namespace netlore::detail
