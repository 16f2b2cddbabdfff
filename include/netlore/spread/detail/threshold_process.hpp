#pragma once

#include <netlore/spread/detail/live_simulator.hpp>
#include <netlore/spread/detail/picked_arcs.hpp>
#include <netlore/spread/detail/reverse_rule.hpp>
#include <netlore/spread/detail/threshold_batch.hpp>
#include <netlore/support/detail/lazy.hpp>

#include <memory>
#include <optional>

namespace netlore::detail {

class threshold_process final : public process, reverse_rule {
public:
    threshold_process(const shared_topology& graph, const run_options& run)
        : process(graph), picks_(transposed(graph, run)) {}

    [[nodiscard]] std::unique_ptr<simulator> make_simulator() const override {
        return std::make_unique<threshold_simulator>(*this);
    }
    [[nodiscard]] const reverse_rule* reversed() const override { return this; }

    /// A batch takes 8 bytes an arc on each thread, and writes them at random.
    [[nodiscard]] std::size_t batch_width() const override {
        return graph().arc_count() <= 4'000'000 ? widest_batch : 1;
    }

private:
    class threshold_simulator final : public live_simulator<picked_forest> {
    public:
        explicit threshold_simulator(const threshold_process& model)
            : live_simulator(model.graph(),
                             picked_forest(model.graph(), model.picks_, model.picked())),
              model_(&model) {}

        /// Both ways give the same outbreaks.
        void trace_each(std::span<const world> worlds, std::span<const vertex_id> seeds,
                        course& record, std::span<std::size_t> sizes) override {
            if (!batches_pay_ || worlds.size() < widest_batch / 2) {
                live_simulator::trace_each(worlds, seeds, record, sizes);
                return;
            }
            if (!batch_) { batch_.emplace(model_->graph(), model_->picks_, model_->outgoing()); }
            batches_pay_ = batch_->trace(worlds, seeds, record, sizes);
        }

    private:
        const threshold_process* model_;
        std::optional<threshold_batch> batch_;
        bool batches_pay_ = true;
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

} // namespace netlore::detail
