#pragma once

#include <netlore/spread/detail/picked_arcs.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Bit-parallel simulation of the threshold model in up to 64 worlds. When a vertex first has an
/// active in-neighbour, it picks its arc in all worlds, so that a step along an arc is one AND.
class threshold_batch {
public:
    /// `outgoing` has, for each arc of `picks.incoming()`, its place in `graph`.
    NETLORE_KERNEL threshold_batch(const topology& graph, const arc_picks& picks,
                                   std::span<const std::uint32_t> outgoing)
        : graph_(&graph), picks_(&picks), outgoing_(outgoing), picked_in_(graph.arc_count()),
          active_in_(graph.vertex_count()), arriving_(graph.vertex_count()),
          has_picked_(graph.vertex_count()), live_(graph.arc_count() + 1) {}

    /// Implements `simulator::trace_each`. Returns whether the batch took less work than single
    /// runs would have, as it does if the outbreaks overlap.
    NETLORE_KERNEL bool trace(std::span<const world> worlds, std::span<const vertex_id> seeds,
                              outbreak_counts& record, std::span<std::size_t> sizes) {
        bool saved_work = false;
        with_widest_vectors([&](auto /*bytes*/) {
            for (const vertex_id v : seeds) {
                pick(v, {});
                frontier_.push_back({v, ~std::uint64_t{0} >> (widest_batch - worlds.size())});
            }
            for (std::size_t step = 0; !frontier_.empty(); ++step) {
                const std::size_t infected = advance(worlds);
                record.infect(infected, static_cast<double>(step));
                record.recover(infected, static_cast<double>(step + 1));
            }
            saved_work = finish(seeds.size(), record, sizes.first(worlds.size()));
        });
        return saved_work;
    }

private:
    NETLORE_KERNEL void pick(vertex_id v, std::span<const world> worlds) {
        has_picked_[v] = 1;
        touched_.push_back(v);
        const topology& in = picks_->incoming();
        const std::size_t degree = in.degree(v);
        if (by_place_.size() <= degree) { by_place_.resize(degree + 1); }
        std::uint64_t* const by_place = by_place_.data();
        picks_->for_each_pick(worlds, v, [&](std::size_t i, std::size_t place) {
            by_place[place] |= std::uint64_t{1} << i;
        });
        const std::uint32_t* const outgoing = outgoing_.data() + in.first_arc(v);
        std::uint64_t* const picked_in = picked_in_.data();
        for (std::size_t place = 0; place < degree; ++place) {
            picked_in[outgoing[place]] = std::exchange(by_place[place], 0);
        }
        by_place[degree] = 0;
    }

    /// Moves the frontier one step, and returns the size of the old one, summed over the worlds. A
    /// vertex has at most one live arc into it in each world, so it is never reached twice.
    NETLORE_KERNEL std::size_t advance(std::span<const world> worlds) {
        std::size_t infected = 0;
        live_arc* live = live_.data();
        for (const auto [u, in_worlds] : frontier_) {
            if (active_in_[u] == 0) {
                for (const vertex_id v : graph_->neighbours(u)) {
                    if (has_picked_[v] == 0) { pick(v, worlds); }
                }
            }
            active_in_[u] |= in_worlds;
            infected += static_cast<std::size_t>(std::popcount(in_worlds));
            const std::uint64_t* const picked_in = picked_in_.data();
            const std::size_t end = graph_->end_arc(u);
            arcs_read_ += graph_->degree(u) + 8;
#pragma GCC unroll 4
            for (std::size_t arc = graph_->first_arc(u); arc < end; ++arc) {
                const std::uint64_t both = picked_in[arc] & in_worlds;
                *live = {arc, both};
                live += both != 0 ? 1 : 0;
            }
        }
        frontier_.resize(static_cast<std::size_t>(live - live_.data()));
        std::size_t count = 0;
        for (const auto [arc, in_worlds] : std::span(live_.data(), live)) {
            const vertex_id v = frontier_[count].vertex = graph_->targets[arc];
            count += std::exchange(arriving_[v], arriving_[v] | in_worlds) == 0 ? 1U : 0U;
        }
        frontier_.resize(count);
        for (auto& [v, in_worlds] : frontier_) { in_worlds = std::exchange(arriving_[v], 0); }
        return infected;
    }

    /// Records the outbreaks, clears the state, and returns whether the batch saved work. The first
    /// `seeds` entries of `touched_` are the seeds.
    NETLORE_KERNEL bool finish(std::size_t seeds, outbreak_counts& record,
                               std::span<std::size_t> sizes) {
        std::ranges::fill(sizes, seeds);
        std::size_t work_by_rows = 0;
        std::size_t infected = 0;
        for (std::size_t i = 0; const vertex_id v : touched_) {
            has_picked_[v] = 0;
            std::uint64_t in_worlds = std::exchange(active_in_[v], 0);
            const int times = std::popcount(in_worlds);
            record.times_reached[v] += times;
            work_by_rows += static_cast<std::size_t>(times) * graph_->degree(v);
            infected += static_cast<std::size_t>(times);
            if (i++ < seeds) { continue; }
            for (; in_worlds != 0; in_worlds &= in_worlds - 1) {
                ++sizes[static_cast<std::size_t>(std::countr_zero(in_worlds))];
            }
        }
        const std::size_t work_in_batch =
            std::exchange(arcs_read_, 0) + (touched_.size() * sizes.size());
        const std::size_t work_by_forests = arcs_per_pick * graph_->vertex_count() * sizes.size();
        touched_.clear();
        return work_in_batch < std::min(work_by_rows, work_by_forests) + (8 * infected);
    }

    struct live_arc {
        std::size_t arc;
        std::uint64_t worlds;
    };
    struct arrival {
        vertex_id vertex;
        std::uint64_t worlds;
    };

    const topology* graph_;
    const arc_picks* picks_;
    std::span<const std::uint32_t> outgoing_;
    buffer<std::uint64_t> picked_in_; ///< the worlds in which each arc is live, once picked
    id_vector<std::uint64_t> active_in_;
    id_vector<std::uint64_t> arriving_;
    id_vector<std::uint8_t> has_picked_;
    std::vector<vertex_id> touched_;
    std::vector<std::uint64_t> by_place_; ///< all 0 between picks
    buffer<live_arc> live_;
    buffer<arrival> frontier_;
    std::size_t arcs_read_ = 0; ///< a visit to a vertex counts as 8 arcs
};

} // namespace netlore::detail
