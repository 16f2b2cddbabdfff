#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/numeric/detail/ties.hpp>
#include <netlore/spread/detail/contact_process.hpp>
#include <netlore/spread/detail/live_simulator.hpp>
#include <netlore/spread/detail/picked_arcs.hpp>
#include <netlore/spread/detail/reverse_rule.hpp>
#include <netlore/spread/detail/threshold_batch.hpp>
#include <netlore/spread/detail/threshold_process.hpp>
#include <netlore/support/detail/lazy.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>

namespace netlore::detail {

/// The linear threshold model with random thresholds, in its live-arc form.
NETLORE_KERNEL class random_threshold_process final : public process, reverse_rule {
public:
    random_threshold_process(const shared_topology& graph, const run_options& run)
        : process(graph), picks_(transposed(graph, run)) {}

    [[nodiscard]] std::unique_ptr<simulator> make_simulator() const override {
        return std::make_unique<threshold_simulator>(*this);
    }
    [[nodiscard]] const reverse_rule* reversed() const override { return this; }

    /// Batches are off for large graphs, since each thread would write 8 bytes per arc at random.
    [[nodiscard]] std::size_t batch_width() const override {
        return graph().arc_count() <= 4'000'000 ? widest_batch : 1;
    }

private:
    class threshold_simulator final : public live_simulator<picked_forest> {
    public:
        explicit threshold_simulator(const random_threshold_process& model)
            : live_simulator(model.graph(),
                             picked_forest(model.graph(), model.picks_, model.picked())),
              model_(&model) {}

        /// Uses batches for as long as they save work. The outbreaks are the same either way.
        void trace_each(std::span<const world> worlds, std::span<const vertex_id> seeds,
                        outbreak_counts& record, std::span<std::size_t> sizes) override {
            if (!use_batches_ || worlds.size() < widest_batch / 2) {
                live_simulator::trace_each(worlds, seeds, record, sizes);
                return;
            }
            if (!batch_) { batch_.emplace(model_->graph(), model_->picks_, model_->outgoing()); }
            use_batches_ = batch_->trace(worlds, seeds, record, sizes);
        }

    private:
        const random_threshold_process* model_;
        std::optional<threshold_batch> batch_;
        bool use_batches_ = true;
    };

    [[nodiscard]] const picked_arcs& picked() const {
        return picked_.get([&] { return picked_arcs(graph(), picks_); });
    }

    [[nodiscard]] std::span<const std::uint32_t> outgoing() const {
        return outgoing_.get([&] {
            buffer<std::uint32_t> places(graph().arc_count());
            picks_.match_arcs(graph(), [&](std::size_t arc, std::size_t incoming) {
                places[incoming] = static_cast<std::uint32_t>(arc);
            });
            return places;
        });
    }

    [[nodiscard]] const topology& incoming() const override { return picks_.incoming(); }

    void append_live_arcs(std::span<const sample_member> members, std::span<const world> worlds,
                          sample_arcs& arcs) const override {
        const topology& in = picks_.incoming();
        for (const auto [v, sample] : members) {
            const std::size_t arc = picks_.arc_into(worlds[sample], v);
            arcs.add({in.targets.data() + arc, sample}, arc < in.end_arc(v));
        }
    }

    arc_picks picks_;
    lazy<picked_arcs> picked_;
    lazy<buffer<std::uint32_t>> outgoing_;
};

/// The linear threshold model with given thresholds.
NETLORE_KERNEL class fixed_threshold_rule final : public contact_rule {
public:
    fixed_threshold_rule(const topology& graph, id_vector<double> thresholds)
        : graph_(&graph), needed_(std::move(thresholds)) {
        // Scaling a threshold up is the same as scaling the weights into its vertex down.
        const id_vector<double> strengths = in_strengths(graph);
        for (const vertex_id v : graph.ids()) {
            needed_[v] = lowest_tie(needed_[v] * std::max(1.0, strengths[v]));
        }
    }

    std::size_t advance(contact_outbreak& outbreak, std::int64_t /*step*/,
                        random_stream& /*random*/) const override {
        outbreak.meet_neighbours(*graph_, [&](vertex_id, vertex_id v, double, double exposure) {
            return exposure >= needed_[v];
        });
        const std::size_t recovered = outbreak.infectious.size();
        outbreak.infectious.clear();
        return recovered;
    }

    [[nodiscard]] bool is_deterministic() const override { return true; }

private:
    const topology* graph_;
    id_vector<double> needed_; ///< the exposure that activates each vertex
};

NETLORE_KERNEL shared_process make_random_threshold_process(const shared_topology& graph,
                                                            const run_options& run) {
    return shared_process(new random_threshold_process(graph, run));
}

NETLORE_KERNEL shared_process make_fixed_threshold_process(const shared_topology& graph,
                                                           id_vector<double> thresholds) {
    return make_contact_process(graph, std::unique_ptr<const contact_rule>(new fixed_threshold_rule(
                                           *graph, std::move(thresholds))));
}

NETLORE_KERNEL std::optional<overweight_vertex> find_overweight_vertex(const topology& graph,
                                                                       bool normalise) {
    if (!graph.weighted) { return std::nullopt; }
    check_moderate_weights(graph);
    if (normalise) { return std::nullopt; }
    const id_vector<double> strengths = in_strengths(graph);
    for (const vertex_id v : graph.ids()) {
        // Shares that were rounded to single precision, or six digits, add up to a little over 1.
        if (strengths[v] > 1 + 1e-5) { return overweight_vertex{v, strengths[v]}; }
    }
    return std::nullopt;
}

} // namespace netlore::detail
