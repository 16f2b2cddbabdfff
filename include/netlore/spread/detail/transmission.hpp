#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/spread/detail/reverse_rule.hpp>
#include <netlore/spread/detail/world_draws.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

namespace netlore::detail {

/// The live-arc form of SIR and the independent cascade. An arc has one trial for each step that
/// its source stays infected, and is live if any of them succeeds.
class transmission {
public:
    /// A trial's chance is `beta` for each unit of the arc's weight. Without `beta` it is the
    /// weight, and without either, one over the in-degree of the arc's target.
    NETLORE_KERNEL transmission(const shared_topology& graph, std::optional<double> beta,
                                double gamma, const run_options& run)
        : graph_(graph), incoming_(transposed(graph, run)), beta_(beta),
          hazard_(hazard_of(beta.value_or(0))), recovery_hazard_(hazard_of(gamma)) {
        if (!beta) {
            for (const double weight : graph->arc_weights) {
                check_probability(weight, "an edge's weight, read as a probability,");
            }
        }
        if (!beta && !graph->weighted) {
            one_over_degree_.resize(graph->vertex_count());
            for (const vertex_id v : graph->ids()) {
                const auto k = std::max<std::uint64_t>(incoming_->degree(v), 1);
                one_over_degree_[v] =
                    static_cast<std::uint32_t>(((std::uint64_t{1} << 32) / k) - 1);
            }
        }
    }

    [[nodiscard]] bool lasts_one_step() const { return std::isinf(recovery_hazard_); }

    /// Whether one trial may serve both directions of an edge, so that outbreaks are components.
    [[nodiscard]] bool is_bond_percolation() const {
        return lasts_one_step() && incoming_ == graph_ && one_over_degree_.empty();
    }

    /// Calls `visit(i)` for each of `count` arcs that is live, given that their sources stay
    /// infected for `steps`. `weights` is read only if the graph is weighted.
    template <class Visit>
    void for_each_live(world w, std::size_t count, const double* weights, double steps,
                       Visit visit) const {
        if (!graph_->weighted) {
            for_each_success(w, count, 1 / (steps * hazard_), visit);
            return;
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (succeeds(uniform_draw(w, i), weights[i], steps)) { visit(i); }
        }
    }

    /// The number of steps for which u stays infected, which is geometric.
    [[nodiscard]] double infectious_period(world w, vertex_id u) const {
        if (lasts_one_step()) { return 1; }
        return std::min(1e300,
                        std::ceil(-std::log(uniform_draw(w, ~index_of(u))) / recovery_hazard_));
    }

    /// Calls `visit(v, delay)` for each live arc from u, with the step of its first successful
    /// trial.
    template <class Visit> void for_each_infection(world w, vertex_id u, Visit visit) const {
        const double steps = infectious_period(w, u);
        const world own = substream(w, index_of(u));
        for_each_live(own, graph_->degree(u), weights_of(*graph_, u), steps, [&](std::size_t i) {
            const double rate = hazard(graph_->weight(graph_->first_arc(u) + i));
            const double wait =
                hazard_of(-std::expm1(-steps * rate) * uniform_draw(own, ~i)) / rate;
            visit(graph_->neighbours(u)[i], std::clamp(std::ceil(wait), 1.0, steps));
        });
    }

    void prefetch_row(vertex_id u) const { prefetch(graph_->neighbours(u).data()); }

    NETLORE_KERNEL std::size_t live_targets(world w, vertex_id u, vertex_id* out) const {
        const auto row = graph_->neighbours(u);
        const world own = substream(w, index_of(u));
        std::size_t live = 0;
        if (one_over_degree_.empty()) {
            for_each_live(own, row.size(), weights_of(*graph_, u), infectious_period(w, u),
                          [&](std::size_t i) { out[live++] = row[i]; });
            return live;
        }
        const std::uint32_t* const limit = one_over_degree_.data();
        for (std::size_t i = 0; i < row.size(); ++i) {
            const vertex_id v = out[live] = row[i];
            live += draw(own, i) >> 32 <= limit[index_of(v)] ? 1U : 0U;
        }
        return live;
    }

    [[nodiscard]] const topology& incoming() const { return *incoming_; }

    /// Implements `reverse_rule::append_live_arcs`.
    NETLORE_KERNEL void append_live_arcs(std::span<const sample_member> members,
                                         std::span<const world> worlds, sample_arcs& arcs) const {
        const topology& in = *incoming_;
        for (const sample_member member : members) {
            const world w = worlds[member.sample];
            const world own = substream(w, index_of(member.vertex));
            const std::size_t first = in.first_arc(member.vertex);
            const std::size_t count = in.degree(member.vertex);
            const auto add = [&](std::size_t i) {
                arcs.add({in.targets.data() + first + i, member.sample});
            };
            if (!one_over_degree_.empty()) {
                one_in_k_.sample(own, count, [&](std::size_t i, bool hit) {
                    arcs.add({in.targets.data() + first + (hit ? i : 0), member.sample}, hit);
                });
            } else if (lasts_one_step()) {
                for_each_live(own, count, weights_of(in, member.vertex), 1, add);
            } else {
                for (std::size_t i = 0; i < count; ++i) {
                    const double steps = infectious_period(w, in.targets[first + i]);
                    if (succeeds(uniform_draw(own, i), in.weight(first + i), steps)) { add(i); }
                }
            }
        }
    }

private:
    static const double* weights_of(const topology& graph, vertex_id u) {
        return graph.weighted ? graph.weights(u).data() : nullptr;
    }

    [[nodiscard]] double hazard(double weight) const {
        if (!beta_) { return hazard_of(weight); }
        return weight == 0 ? 0 : weight * hazard_;
    }

    [[nodiscard]] bool succeeds(double uniform, double weight, double steps) const {
        if (!beta_ && steps == 1) { return uniform < weight; }
        const double expected = steps * hazard(weight);
        return uniform < expected && uniform < -std::expm1(-expected);
    }

    shared_topology graph_;
    shared_topology incoming_;
    std::optional<double> beta_;
    double hazard_;
    double recovery_hazard_;
    one_in_k_sampler one_in_k_;
    /// In the weighted cascade, where an arc's chance is one over its target's in-degree: the
    /// highest 32-bit draw that activates each vertex. Empty otherwise.
    id_vector<std::uint32_t> one_over_degree_;
};

} // namespace netlore::detail
