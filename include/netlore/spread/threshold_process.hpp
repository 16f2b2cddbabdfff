#pragma once

#include <netlore/spread/live_simulator.hpp>
#include <netlore/spread/picked_arcs.hpp>
#include <netlore/support/lazy.hpp>

#include <memory>

namespace netlore::detail {

class threshold_process final : public process, reverse_rule {
public:
    threshold_process(const shared_topology& graph, const run_options& run)
        : process(graph), picks_(transposed(graph, run)) {}

    [[nodiscard]] std::unique_ptr<simulator> make_simulator() const override {
        const picked_arcs& arcs = picked_.get([&] { return picked_arcs(graph(), picks_); });
        return std::make_unique<live_simulator<picked_forest>>(
            graph(), picked_forest(graph(), picks_, arcs));
    }
    [[nodiscard]] const reverse_rule* reversed() const override { return this; }

private:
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
};

} // namespace netlore::detail
