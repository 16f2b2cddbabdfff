#pragma once

#include <netlore/graph/detail/sparse_block.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/link/learned/detail/vertex_statistics.hpp>
#include <netlore/link/learned/detail/walk_bounds.hpp>
#include <netlore/link/pair_facts.hpp>
#include <netlore/numeric/detail/fraction.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace netlore::detail {

/// Finds the `pair_facts` between a block of sources and any targets. Floats serve twice as many
/// sources at once, but their rounding depends on the block, so they are for training alone.
template <class Scalar> class pair_walks {
public:
    static constexpr int width = block_lanes * sizeof(double) / sizeof(Scalar);
    using block = sparse_block<width, Scalar>;
    using value = block::value;

    pair_walks(const topology& graph, const walk_sum& walks, const vertex_statistics& ends)
        : graph_(&graph), ends_(&ends), longest_(walks.longest), damping_(graph.vertex_count()),
          root_damping_(graph.vertex_count()), two_hop_(graph.vertex_count()),
          is_neighbour_(graph.vertex_count()) {
        for (const vertex_id v : graph.ids()) {
            root_damping_[v] = std::sqrt(damping_[v] = static_cast<Scalar>(ends.damping(v)));
        }
        // Longer walks need a block for their sum, and two to alternate between.
        constexpr std::size_t extra_blocks = 3;
        const bool longer = longest_ > walk_bounds::longest_separate;
        const std::size_t count = longer ? walk_bounds::longest_separate + extra_blocks : longest_;
        for (std::size_t length = 2; length <= count; ++length) {
            by_length_.emplace_back(graph.vertex_count());
        }
    }

    /// Walks from up to `width` sources, each in its lane.
    void load(std::span<const vertex_id> sources) {
        by_length_[0].clear();
        for (std::ptrdiff_t lane = 0; const vertex_id u : sources) {
            for (const vertex_id z : graph_->neighbours(u)) {
                if (damping_[z] > 0) {
                    by_length_[0].add_in_lane(graph_->neighbours(z), lane, damping_[z]);
                }
            }
            ++lane;
        }
        third_step_taken_ = lengths() > 3;
        for (std::size_t length = 3; third_step_taken_ && length <= lengths(); ++length) {
            step(of_length(length - 1), by_length_[length - 2]);
        }
        const block* from = &of_length(lengths());
        for (std::size_t length = lengths() + 1; length <= longest_; ++length) {
            block& to = by_length_[lengths() - 1 + (length % 2)];
            step(*from, to);
            by_length_[lengths() - 2] += to;
            from = &to;
        }
    }

    /// A cheap estimate of how likely a link is, by which hard negatives and candidates are picked.
    static double affinity(const pair_facts& pair) { return pair.walks[2] + pair.walks[3]; }

    /// Calls `visit(v, affinities)` for each vertex whose affinity to some source is not 0. The
    /// order depends on the sources alone.
    template <class Visit> void for_each_nearby(Visit visit) {
        if (!std::exchange(third_step_taken_, true)) { step(of_length(2), by_length_[1]); }
        by_length_[1].add_in_lane(of_length(2).support(), 0, 0);
        for (const vertex_id v : of_length(3).support()) {
            visit(v, of_length(2)[v] + of_length(3)[v]);
        }
    }

    /// `u` is the source in `lane`. The third step is summed at the target, since on a large graph
    /// taking it from the source would reach far too many vertices.
    [[nodiscard]] pair_facts between(vertex_id u, std::ptrdiff_t lane, vertex_id v) {
        if (u != source_) { set_source(u); }
        pair_facts pair{
            .low = ends_->of(u), .high = ends_->of(v), .same_component = ends_->connected(u, v)};
        std::size_t shared = 0;
        two_hop_entry sum;
        Scalar best = 0;
        for (const vertex_id z : graph_->neighbours(v)) {
            shared += is_neighbour_[z];
            sum += two_hop_[z];
            best = std::max(best, two_hop_[z][similarity]);
        }
        pair.common_neighbours = static_cast<double>(shared);
        pair.paths_of_three = sum[path_count];
        pair.l3 = sum[l3_weight];
        pair.walks[3] = sum[walk_weight];
        for (std::size_t length = 2; length <= lengths(); length += length == 2 ? 2 : 1) {
            pair.walks[length] = of_length(length)[v][lane];
        }
        pair.like_low = {best, fraction(sum[similarity], ends_->total_similarity(u))};
        pair.like_high = votes_for_source(v);
        if (std::tie(pair.high, pair.like_high) < std::tie(pair.low, pair.like_low)) {
            std::swap(pair.low, pair.high);
            std::swap(pair.like_low, pair.like_high);
        }
        return pair;
    }

private:
    /// The lanes of `two_hop_`. Summed over a target's neighbours, they give its paths of three
    /// steps, its L3, the weight of its walks of three steps, and the votes for it.
    enum : std::uint8_t { path_count, l3_weight, walk_weight, similarity };
    using two_hop_entry = lanes<Scalar, 4>;

    void set_source(vertex_id u) {
        if (source_ != no_vertex) {
            for (const vertex_id z : graph_->neighbours(source_)) { is_neighbour_[z] = 0; }
        }
        source_ = u;
        two_hop_.clear();
        for (const vertex_id z : graph_->neighbours(u)) {
            is_neighbour_[z] = 1;
            if (damping_[z] > 0) {
                two_hop_.add(graph_->neighbours(z), {1, root_damping_[z], damping_[z], 0});
            }
        }
        for (const vertex_id z : two_hop_.support()) {
            two_hop_[z] *= two_hop_entry(damping_[z] > 0 ? 1 : 0, root_damping_[z], damping_[z], 0);
        }
        for (const salton_neighbour other : ends_->nearest_neighbours(u)) {
            two_hop_.add_in_lane({&other.vertex, 1}, similarity, other.similarity);
        }
    }

    /// The votes of the nearest neighbours of `v`.
    [[nodiscard]] lookalike_votes votes_for_source(vertex_id v) const {
        lookalike_votes votes;
        for (const salton_neighbour other : ends_->nearest_neighbours(v)) {
            const double vote = other.similarity * static_cast<float>(is_neighbour_[other.vertex]);
            votes = {std::max(votes.best, vote), votes.share + vote};
        }
        return {votes.best, fraction(votes.share, ends_->total_similarity(v))};
    }

    [[nodiscard]] const block& of_length(std::size_t length) const {
        return by_length_[length - 2];
    }
    [[nodiscard]] std::size_t lengths() const {
        return std::min(longest_, walk_bounds::longest_separate + 1);
    }

    void step(const block& from, block& to) {
        // An arc costs about four times as much to push along as to pull along, so only a small
        // frontier is pushed.
        auto arcs_left = static_cast<std::int64_t>(graph_->arc_count() / 4);
        for (auto z = from.support().begin(); z != from.support().end() && arcs_left > 0; ++z) {
            arcs_left -= damping_[*z] > 0 ? static_cast<std::int64_t>(graph_->degree(*z)) : 0;
        }
        if (arcs_left > 0) {
            to.clear();
            for (const vertex_id z : from.support()) {
                if (damping_[z] > 0) { to.add(graph_->neighbours(z), from[z] * damping_[z]); }
            }
            return;
        }
        leaving_.resize(graph_->vertex_count());
        for (const vertex_id z : graph_->ids()) { leaving_[z] = from[z] * damping_[z]; }
        to.assign([&](vertex_id v) { return neighbour_sum(*graph_, v, leaving_.data()); });
    }

    const topology* graph_;
    const vertex_statistics* ends_;
    std::size_t longest_;
    id_vector<Scalar> damping_;
    id_vector<Scalar> root_damping_; ///< the square root, which L3 uses

    vertex_id source_ = no_vertex;         ///< the current source
    sparse_block<4, Scalar> two_hop_;      ///< two-hop sums from the current source
    id_vector<std::uint8_t> is_neighbour_; ///< of the current source

    std::vector<block> by_length_;
    bool third_step_taken_ = false;
    id_vector<value> leaving_; ///< scratch space for `step`
};

} // namespace netlore::detail
