#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/spread/detail/live_simulator.hpp>
#include <netlore/spread/detail/reverse_rule.hpp>
#include <netlore/spread/detail/transmission.hpp>
#include <netlore/spread/epidemic.hpp>
#include <netlore/structure/detail/epidemic_threshold.hpp>
#include <netlore/structure/detail/weighted_search.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/lazy.hpp>
#include <netlore/support/detail/union_find.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace netlore {

namespace detail {

NETLORE_KERNEL class epidemic_simulator final : public live_simulator<const transmission&> {
public:
    epidemic_simulator(const topology& graph, const transmission& rule,
                       const lazy<edge_batch>& edges)
        : live_simulator(graph, rule), graph_(&graph), rule_(&rule), edges_(&edges) {}

    /// Event-driven: Dijkstra's search goes from one infection to the next, so that long infectious
    /// periods cost no more than short ones.
    std::size_t trace(world w, std::span<const vertex_id> seeds, outbreak_counts& record) override {
        if (rule_->lasts_one_step()) { return live_simulator::trace(w, seeds, record); }
        if (!search_) { search_.emplace(*graph_); }
        const auto infected = search_->along(
            seeds, [&](vertex_id u, auto offer) { rule_->for_each_infection(w, u, offer); });
        for (const vertex_id v : infected) {
            record.infect({&v, 1}, search_->distance(v));
            record.recover(1, search_->distance(v) + rule_->infectious_period(w, v));
        }
        return infected.size();
    }

    /// Bond percolation: an outbreak is its source's component among the live edges.
    void sizes_from_each(world w, std::span<std::uint32_t> sizes,
                         const std::stop_token& stop) override {
        if (!rule_->is_bond_percolation()) {
            live_simulator::sizes_from_each(w, sizes, stop);
            return;
        }
        const edge_batch& edges = edges_->get([&] { return edges_of(*graph_, false); });
        live_edges_.clear();
        rule_->for_each_live(w, edges.ends.size(), edges.weights.data(), 1,
                             [&](std::size_t edge) { live_edges_.push_back(edges.ends[edge]); });
        components_.reset(sizes.size());
        for (const auto [u, v] : live_edges_) { components_.join(index_of(u), index_of(v)); }
        components_.write_sizes(sizes);
    }

private:
    const topology* graph_;
    const transmission* rule_;
    const lazy<edge_batch>* edges_;
    std::optional<weighted_search> search_;
    std::vector<id_pair> live_edges_;
    union_find components_{0};
};

/// SIR, and the independent cascade as its case γ = 1.
NETLORE_KERNEL class epidemic_process final : public process, reverse_rule {
public:
    epidemic_process(const shared_topology& graph, std::optional<double> beta, double gamma,
                     const run_options& run)
        : process(graph), rule_(graph, beta, gamma, run) {}

    [[nodiscard]] std::unique_ptr<simulator> make_simulator() const override {
        return std::unique_ptr<simulator>(new epidemic_simulator(graph(), rule_, edges_));
    }
    [[nodiscard]] const reverse_rule* reversed() const override { return this; }

private:
    [[nodiscard]] const topology& incoming() const override { return rule_.incoming(); }

    void append_live_arcs(std::span<const sample_member> members, std::span<const world> worlds,
                          sample_arcs& arcs) const override {
        rule_.append_live_arcs(members, worlds, arcs);
    }

    transmission rule_;
    lazy<edge_batch> edges_; ///< each edge once, for bond percolation
};

} // namespace detail

NETLORE_KERNEL std::optional<double> sir::beta_for(const detail::topology& graph) const {
    if (!(gamma > 0 && gamma <= 1)) {
        detail::fail("gamma must be above 0, or no outbreak ends, and at most 1, not ", gamma);
    }
    if (beta) { detail::check_probability(*beta, "beta"); }
    if (beta || graph.weighted) { return beta; }
    // Solves for β in the transmissibility β / (β + γ − βγ), which is the chance that an edge
    // transmits at some step.
    const double transmissibility = detail::just_above_threshold(graph);
    return transmissibility * gamma / (1 - transmissibility + (transmissibility * gamma));
}

NETLORE_KERNEL detail::shared_process sir::make_process(const bare_directed_network& net,
                                                        const run_options& run) const {
    return detail::shared_process(
        new detail::epidemic_process(net.shared_topology(), beta_for(net.topology()), gamma, run));
}

NETLORE_KERNEL detail::shared_process
independent_cascade::make_process(const bare_directed_network& net, const run_options& run) const {
    if (probability) { detail::check_probability(*probability, "the probability"); }
    return detail::shared_process(
        new detail::epidemic_process(net.shared_topology(), probability, 1, run));
}

} // namespace netlore
