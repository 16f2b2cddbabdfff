#pragma once

// With random thresholds, the linear threshold model spreads, step for step, as if each vertex had
// picked at most one live arc into it, with the arc's weight as its chance (Kempe et al. 2003).

#include <netlore/graph/detail/topology.hpp>
#include <netlore/spread/detail/world_draws.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace netlore::detail {

/// The draw with which a vertex picks its arc lies below this.
inline constexpr double pick_range = 0x1p31;

inline std::uint32_t pick_of(world w, vertex_id v) {
    return static_cast<std::uint32_t>(draw(w, index_of(v)) >> 33);
}

/// Maps a vertex's draw to the arc into it that it picks.
class arc_picks {
public:
    NETLORE_KERNEL explicit arc_picks(shared_topology incoming)
        : in_(std::move(incoming)), ends_(in_->arc_weights.size()) {
        if (!in_->weighted) { return; }
        for (const vertex_id v : in_->ids()) {
            const double scale = pick_range / std::max(1.0, in_->strength(v));
            double position = 0.5;
            for (std::size_t arc = in_->first_arc(v); arc < in_->end_arc(v); ++arc) {
                ends_[arc] = static_cast<std::uint32_t>(position += in_->weight(arc) * scale);
            }
        }
    }

    [[nodiscard]] const topology& incoming() const { return *in_; }

    /// Calls `visit(arc, incoming_arc)` with the positions of each arc in `graph` and `incoming()`.
    template <class Visit> void match_arcs(const topology& graph, Visit visit) const {
        // The rows of `in_` are ascending, so the arcs into a vertex are met in row order.
        id_vector<std::size_t> next(in_->offsets.begin(), in_->offsets.end());
        for (std::size_t arc = 0; arc < graph.arc_count(); ++arc) {
            visit(arc, next[graph.targets[arc]]++);
        }
    }

    /// The arc of `incoming()` that v picks, or the end of its row if it picks none.
    NETLORE_KERNEL [[nodiscard]] std::size_t arc_into(world w, vertex_id v) const {
        const std::uint32_t pick = pick_of(w, v);
        if (!in_->weighted) { return in_->first_arc(v) + uniform_place(pick, in_->degree(v)); }
        const std::uint32_t* const ends = ends_.data();
        return static_cast<std::size_t>(
            std::upper_bound(ends + in_->first_arc(v), ends + in_->end_arc(v), pick) - ends);
    }

    /// Calls `visit(i, place)` for each world i, with the position in v's row of the arc it picks.
    template <class Visit>
    void for_each_pick(std::span<const world> worlds, vertex_id v, Visit visit) const {
        const std::size_t degree = in_->degree(v);
        const auto each = [&](auto place_in) {
            for (std::size_t i = 0; i < worlds.size(); ++i) { visit(i, place_in(worlds[i])); }
        };
        if (in_->weighted) {
            each([&](world w) { return arc_into(w, v) - in_->first_arc(v); });
        } else if (degree == 1) {
            each([](world) { return std::size_t{0}; });
        } else {
            each([&](world w) { return uniform_place(pick_of(w, v), degree); });
        }
    }

    /// The least draw with which v picks this arc, or a later one.
    [[nodiscard]] std::uint32_t first_draw(vertex_id v, std::size_t arc) const {
        const std::size_t place = arc - in_->first_arc(v);
        if (in_->weighted) { return place == 0 ? 0 : ends_[arc - 1]; }
        return static_cast<std::uint32_t>(((place << 31) + in_->degree(v) - 1) / in_->degree(v));
    }

private:
    static std::size_t uniform_place(std::uint32_t pick, std::size_t degree) {
        return (pick * degree) >> 31;
    }

    shared_topology in_;
    buffer<std::uint32_t> ends_; ///< where each arc's range of draws ends; empty without weights
};

/// Stores with each arc the range of draws with which its target picks it. A run then reads only
/// the rows of the active vertices, and keeps no state for the others.
class picked_arcs {
public:
    NETLORE_KERNEL picked_arcs(const topology& graph, const arc_picks& picks)
        : graph_(&graph), draws_(graph.arc_count()) {
        picks.match_arcs(graph, [&](std::size_t arc, std::size_t incoming) {
            const std::uint32_t first = picks.first_draw(graph.targets[arc], incoming);
            draws_[arc] = {first, picks.first_draw(graph.targets[arc], incoming + 1) - first};
        });
    }

    void prefetch_row(vertex_id u) const {
        prefetch(graph_->neighbours(u).data());
        prefetch(draws_.data() + graph_->first_arc(u));
    }

    std::size_t live_targets(world w, vertex_id u, vertex_id* out) const {
        const auto row = graph_->neighbours(u);
        const draw_range* const draws = draws_.data() + graph_->first_arc(u);
        std::size_t live = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const vertex_id v = out[live] = row[i];
            live += pick_of(w, v) - draws[i].first < draws[i].count ? 1U : 0U;
        }
        return live;
    }

private:
    struct draw_range {
        std::uint32_t first;
        std::uint32_t count;
    };

    const topology* graph_;
    buffer<draw_range> draws_;
};

/// Letting a vertex pick costs about as much as reading this many arcs.
inline constexpr std::size_t arcs_per_pick = 3;

/// Gives the same live arcs as `picked_arcs`. Once an outbreak has read several arcs for each
/// vertex of the graph, it is cheaper to let every vertex pick, and to walk the forest of picked
/// arcs.
class picked_forest {
public:
    picked_forest(const topology& graph, const arc_picks& picks, const picked_arcs& arcs)
        : graph_(&graph), picks_(&picks), arcs_(&arcs),
          cost_(arcs_per_pick * graph.vertex_count()) {}

    void prefetch_row(vertex_id u) const {
        if (!has_forest_) { arcs_->prefetch_row(u); }
    }

    NETLORE_KERNEL std::size_t live_targets(world w, vertex_id u, vertex_id* out) {
        if (w != world_) {
            // The next outbreak is likely to be as large as the last.
            has_forest_ = false;
            budget_ = std::exchange(arcs_read_, 0) > cost_ ? 0 : 2 * cost_;
            world_ = w;
        }
        arcs_read_ += graph_->degree(u);
        if (!has_forest_) {
            if (arcs_read_ <= budget_) { return arcs_->live_targets(w, u, out); }
            build_forest();
        }
        std::size_t live = 0;
        for (vertex_id v = first_child_[u]; v != no_vertex; v = next_sibling_[v]) {
            out[live++] = v;
        }
        return live;
    }

private:
    NETLORE_KERNEL void build_forest() {
        const topology& in = picks_->incoming();
        first_child_.assign(in.vertex_count(), no_vertex);
        next_sibling_.resize(in.vertex_count());
        for (const vertex_id v : in.ids()) {
            if (const std::size_t arc = picks_->arc_into(world_, v); arc < in.end_arc(v)) {
                next_sibling_[v] = std::exchange(first_child_[in.targets[arc]], v);
            }
        }
        has_forest_ = true;
    }

    const topology* graph_;
    const arc_picks* picks_;
    const picked_arcs* arcs_;
    std::size_t cost_;               ///< the cost of building the forest, in arcs read
    std::size_t budget_ = 2 * cost_; ///< the arcs to read in this world before building it
    std::size_t arcs_read_ = 0;
    world world_ = {};
    bool has_forest_ = false;
    id_vector<vertex_id> first_child_;
    id_vector<vertex_id> next_sibling_;
};

} // namespace netlore::detail
