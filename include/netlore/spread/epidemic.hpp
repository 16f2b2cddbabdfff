#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/spread/detail/live_simulator.hpp>
#include <netlore/spread/detail/transmission.hpp>
#include <netlore/structure/detail/epidemic_threshold.hpp>
#include <netlore/structure/detail/weighted_search.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/lazy.hpp>
#include <netlore/support/detail/union_find.hpp>

#include <memory>
#include <optional>

namespace netlore {

namespace detail {

class epidemic_simulator final : public live_simulator<const transmission&> {
public:
    epidemic_simulator(const topology& graph, const transmission& rule,
                       const lazy<edge_batch>& edges)
        : live_simulator(graph, rule), graph_(&graph), rule_(&rule), edges_(&edges) {}

    /// Goes from one infection to the next, so that long infections cost no more than short ones.
    std::size_t trace(world w, std::span<const vertex_id> seeds, course& record) override {
        if (rule_->lasts_one_step()) { return live_simulator::trace(w, seeds, record); }
        if (!search_) { search_.emplace(*graph_); }
        const auto infected = search_->along(
            seeds, [&](vertex_id u, auto offer) { rule_->for_each_infection(w, u, offer); });
        for (const vertex_id v : infected) {
            record.infect({&v, 1}, search_->distance(v));
            record.recover(1, search_->distance(v) + rule_->period(w, v));
        }
        return infected.size();
    }

    /// Bond percolation: an outbreak is its source's component among the live edges.
    void sizes_from_each(world w, std::span<std::uint32_t> sizes,
                         const std::stop_token& stop) override {
        if (!rule_->percolates()) {
            live_simulator::sizes_from_each(w, sizes, stop);
            return;
        }
        const edge_batch& edges = edges_->get([&] { return edges_of(*graph_, false); });
        live_edges_.clear();
        rule_->for_each_live(w, edges.ends.size(), edges.weights.data(), 1,
                             [&](std::size_t edge) { live_edges_.push_back(edges.ends[edge]); });
        parts_.reset(sizes.size());
        for (const auto [u, v] : live_edges_) { parts_.join(index_of(u), index_of(v)); }
        parts_.write_sizes(sizes);
    }

private:
    const topology* graph_;
    const transmission* rule_;
    const lazy<edge_batch>* edges_;
    std::optional<weighted_search> search_;
    std::vector<id_pair> live_edges_;
    union_find parts_{0};
};

class epidemic final : public process {
public:
    epidemic(const shared_topology& graph, std::optional<double> beta, double gamma,
             const run_options& run)
        : process(graph), rule_(graph, beta, gamma, run) {}

    [[nodiscard]] std::unique_ptr<simulator> make_simulator() const override {
        return std::make_unique<epidemic_simulator>(graph(), rule_, edges_);
    }
    [[nodiscard]] const reverse_rule* reversed() const override { return &rule_; }

private:
    transmission rule_;
    lazy<edge_batch> edges_;
};

} // namespace detail

/// In each step every infected vertex infects each susceptible neighbour with chance β, and then
/// recovers with chance γ. Follows direction.
///
/// On a weighted network without `beta`, each edge's weight is its β. With `beta`, a weight counts
/// contacts: the chance is 1 − (1 − β)^weight.
struct sir {
    std::optional<double> beta = {}; ///< by default just above the epidemic threshold
    double gamma = 1;

    /// The β in use, unless it is each edge's own.
    template <descriptor Vertex, direction Direction>
    [[nodiscard]] std::optional<double> beta_on(const network<Vertex, Direction>& net) const {
        if (!(gamma > 0 && gamma <= 1)) {
            detail::fail("gamma must be above 0, or no outbreak ends, and at most 1, not ", gamma);
        }
        if (beta) { detail::check_probability(*beta, "beta"); }
        if (beta || net.weighted()) { return beta; }
        // An edge passes it on, at some step, with chance β / (β + γ − βγ).
        const double overall = detail::just_above_threshold(net.topology());
        return overall * gamma / (1 - overall + (overall * gamma));
    }

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_process make_process(const directed_network<Vertex>& net,
                                                      const run_options& run) const {
        return std::make_shared<detail::epidemic>(net.shared_topology(), beta_on(net), gamma, run);
    }
};

/// Each newly active vertex has one chance to activate each neighbour (Kempe et al. 2003): the
/// edge's weight on a weighted network, and else one over the neighbour's in-degree. Follows
/// direction.
struct independent_cascade {
    /// One chance for all edges instead; with weights, 1 − (1 − probability)^weight.
    std::optional<double> probability = {};

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_process make_process(const directed_network<Vertex>& net,
                                                      const run_options& run) const {
        if (probability) { detail::check_probability(*probability, "the probability"); }
        return std::make_shared<detail::epidemic>(net.shared_topology(), probability, 1, run);
    }
};

} // namespace netlore
