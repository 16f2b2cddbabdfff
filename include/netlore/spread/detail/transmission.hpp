#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/spread/detail/reverse_rule.hpp>
#include <netlore/spread/detail/world_draws.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cmath>
#include <optional>
#include <vector>

namespace netlore::detail {

/// SIR and the independent cascade as live arcs: u passes it to v if one of its trials, one for
/// each step that it stays infected, succeeds.
class transmission final : public reverse_rule {
public:
    /// A trial's chance is `beta` for each unit of the arc's weight. Without `beta` it is the
    /// weight, and without either, one over the in-degree of v.
    transmission(const shared_topology& graph, std::optional<double> beta, double gamma,
                 const run_options& run)
        : graph_(graph), incoming_(transposed(graph, run)), beta_(beta),
          hazard_(hazard_of(beta.value_or(0))), recovery_(hazard_of(gamma)) {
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

    [[nodiscard]] bool lasts_one_step() const { return std::isinf(recovery_); }

    /// Whether an edge may be tried once for both its directions, making outbreaks components.
    [[nodiscard]] bool percolates() const {
        return lasts_one_step() && incoming_ == graph_ && one_over_degree_.empty();
    }

    /// Calls `visit(i)` for the live ones of `count` arcs that weigh `weights[i]`, if any, and
    /// leave vertices infected for so many steps.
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

    /// For how many steps u stays infected.
    [[nodiscard]] double period(world w, vertex_id u) const {
        if (lasts_one_step()) { return 1; }
        return std::min(1e300, std::ceil(-std::log(uniform_draw(w, ~index_of(u))) / recovery_));
    }

    /// Calls `visit(v, steps)` for each live arc, with the step of its first success.
    template <class Visit> void for_each_infection(world w, vertex_id u, Visit visit) const {
        const double steps = period(w, u);
        const world own = part_of(w, index_of(u));
        for_each_live(own, graph_->degree(u), weights_of(*graph_, u), steps, [&](std::size_t i) {
            const double rate = hazard(graph_->weight(graph_->first_arc(u) + i));
            const double wait =
                hazard_of(-std::expm1(-steps * rate) * uniform_draw(own, ~i)) / rate;
            visit(graph_->neighbours(u)[i], std::clamp(std::ceil(wait), 1.0, steps));
        });
    }

    void prefetch_row(vertex_id u) const { prefetch(graph_->neighbours(u).data()); }

    std::size_t live_targets(world w, vertex_id u, vertex_id* out) const {
        const auto row = graph_->neighbours(u);
        const world own = part_of(w, index_of(u));
        std::size_t live = 0;
        if (one_over_degree_.empty()) {
            for_each_live(own, row.size(), weights_of(*graph_, u), period(w, u),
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

    [[nodiscard]] const topology& incoming() const override { return *incoming_; }

    void append_live_arcs(std::span<const sample_member> members, std::span<const world> worlds,
                          sample_arcs& arcs) const override {
        const topology& in = *incoming_;
        for (const sample_member member : members) {
            const world w = worlds[member.sample];
            const world own = part_of(w, index_of(member.vertex));
            const std::size_t first = in.first_arc(member.vertex);
            const std::size_t count = in.degree(member.vertex);
            const auto add = [&](std::size_t i) {
                arcs.add({in.targets.data() + first + i, member.sample});
            };
            if (!one_over_degree_.empty()) {
                darts_.throw_at(own, count, [&](std::size_t i, bool hit) {
                    arcs.add({in.targets.data() + first + (hit ? i : 0), member.sample}, hit);
                });
            } else if (lasts_one_step()) {
                for_each_live(own, count, weights_of(in, member.vertex), 1, add);
            } else {
                for (std::size_t i = 0; i < count; ++i) {
                    const double steps = period(w, in.targets[first + i]);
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
    double recovery_;
    one_in_k_darts darts_;
    id_vector<std::uint32_t> one_over_degree_; ///< the highest 32-bit draw that succeeds, if in use
};

} // namespace netlore::detail
