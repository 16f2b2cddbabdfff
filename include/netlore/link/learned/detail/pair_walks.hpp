#pragma once

#include <netlore/graph/detail/sparse_block.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/link/learned/detail/vertex_statistics.hpp>
#include <netlore/link/learned/detail/walk_bounds.hpp>
#include <netlore/link/pair_facts.hpp>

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
        : graph_(&graph), ends_(&ends), longest_(walks.longest), passage_(graph.vertex_count()),
          root_(graph.vertex_count()), near_(graph.vertex_count()), beside_(graph.vertex_count()) {
        for (const vertex_id v : graph.ids()) {
            root_[v] = std::sqrt(passage_[v] = static_cast<Scalar>(ends.passage(v)));
        }
        constexpr std::size_t for_longer = 3; // their sum, and two to step between
        const bool longer = longest_ > walk_bounds::kept_apart;
        const std::size_t count = longer ? walk_bounds::kept_apart + for_longer : longest_;
        for (std::size_t length = 2; length <= count; ++length) {
            by_length_.emplace_back(graph.vertex_count());
        }
    }

    /// Walks from up to `width` sources, each in its lane.
    void load(std::span<const vertex_id> sources) {
        by_length_[0].clear();
        for (Eigen::Index lane = 0; const vertex_id u : sources) {
            for (const vertex_id z : graph_->neighbours(u)) {
                if (passage_[z] > 0) {
                    by_length_[0].add_in_lane(graph_->neighbours(z), lane, passage_[z]);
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

    /// A cheap guess at how likely a pair is, to pick hard negatives and candidates by.
    static double affinity(const pair_facts& pair) { return pair.walks[2] + pair.walks[3]; }

    /// Calls `visit(v, affinities)` wherever one is not 0, in an order that the sources fix.
    template <class Visit> void for_each_near(Visit visit) {
        if (!std::exchange(third_step_taken_, true)) { step(of_length(2), by_length_[1]); }
        by_length_[1].add_in_lane(of_length(2).support(), 0, 0);
        for (const vertex_id v : of_length(3).support()) {
            visit(v, value(of_length(2)[v] + of_length(3)[v]));
        }
    }

    /// `u` is the source in `lane`. The third step is taken at the target, since on a large graph
    /// it would reach far too much.
    [[nodiscard]] pair_facts between(vertex_id u, Eigen::Index lane, vertex_id v) {
        if (u != focus_) { focus_on(u); }
        pair_facts pair{
            .low = ends_->of(u), .high = ends_->of(v), .same_component = ends_->connected(u, v)};
        std::size_t shared = 0;
        quad sum = quad::Zero();
        Scalar best = 0;
        for (const vertex_id z : graph_->neighbours(v)) {
            shared += beside_[z];
            sum += near_[z];
            best = std::max(best, near_[z][likeness]);
        }
        pair.common_neighbours = static_cast<double>(shared);
        pair.paths_of_three = sum[common];
        pair.l3 = sum[rooted];
        pair.walks[3] = sum[allocated];
        for (std::size_t length = 2; length <= lengths(); length += length == 2 ? 2 : 1) {
            pair.walks[length] = of_length(length)[v][lane];
        }
        pair.like_low = {best, fraction(sum[likeness], ends_->total_likeness(u))};
        pair.like_high = votes_for_focus(v);
        if (std::tie(pair.high, pair.like_high) < std::tie(pair.low, pair.like_low)) {
            std::swap(pair.low, pair.high);
            std::swap(pair.like_low, pair.like_high);
        }
        return pair;
    }

private:
    /// What the focus passes on through a vertex.
    enum : std::uint8_t { common, rooted, allocated, likeness };
    using quad = lanes<Scalar, 4>;

    void focus_on(vertex_id u) {
        if (focus_ != no_vertex) {
            for (const vertex_id z : graph_->neighbours(focus_)) { beside_[z] = 0; }
        }
        focus_ = u;
        near_.clear();
        for (const vertex_id z : graph_->neighbours(u)) {
            beside_[z] = 1;
            if (passage_[z] > 0) {
                near_.add(graph_->neighbours(z), {1, root_[z], passage_[z], 0});
            }
        }
        for (const vertex_id z : near_.support()) {
            near_[z] *= quad(passage_[z] > 0 ? 1 : 0, root_[z], passage_[z], 0);
        }
        for (const lookalike other : ends_->lookalikes(u)) {
            near_.add_in_lane({&other.vertex, 1}, likeness, other.likeness);
        }
    }

    [[nodiscard]] lookalike_votes votes_for_focus(vertex_id v) const {
        lookalike_votes votes;
        for (const lookalike other : ends_->lookalikes(v)) {
            const double vote = other.likeness * static_cast<float>(beside_[other.vertex]);
            votes = {std::max(votes.best, vote), votes.share + vote};
        }
        return {votes.best, fraction(votes.share, ends_->total_likeness(v))};
    }

    [[nodiscard]] const block& of_length(std::size_t length) const {
        return by_length_[length - 2];
    }
    [[nodiscard]] std::size_t lengths() const {
        return std::min(longest_, walk_bounds::kept_apart + 1);
    }

    void step(const block& from, block& to) {
        // Gathering at every vertex is some four times as fast an arc as scattering.
        auto spare = static_cast<std::int64_t>(graph_->arc_count() / 4);
        for (auto z = from.support().begin(); z != from.support().end() && spare > 0; ++z) {
            spare -= passage_[*z] > 0 ? static_cast<std::int64_t>(graph_->degree(*z)) : 0;
        }
        if (spare > 0) {
            to.clear();
            for (const vertex_id z : from.support()) {
                if (passage_[z] > 0) { to.add(graph_->neighbours(z), from[z] * passage_[z]); }
            }
            return;
        }
        leaving_.resize(graph_->vertex_count());
        for (const vertex_id z : graph_->ids()) { leaving_[z] = from[z] * passage_[z]; }
        to.assign([&](vertex_id v) { return neighbour_sum(*graph_, v, leaving_.data()); });
    }

    const topology* graph_;
    const vertex_statistics* ends_;
    std::size_t longest_;
    id_vector<Scalar> passage_;
    id_vector<Scalar> root_; ///< of the passage, as L3 has it

    vertex_id focus_ = no_vertex; ///< the source that the next two are about
    sparse_block<4, Scalar> near_;
    id_vector<std::uint8_t> beside_;

    std::vector<block> by_length_;
    bool third_step_taken_ = false;
    id_vector<value> leaving_;
};

} // namespace netlore::detail
