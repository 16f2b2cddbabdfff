#pragma once

// The indices that add up walks of a few lengths. A row spreads from its source along the edges, so
// it costs what it reaches; several rows share each step where they reach the same vertices.

#include <netlore/graph/detail/sparse_block.hpp>
#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/link/index/detail/walk_sum.hpp>
#include <netlore/numeric/detail/lanes.hpp>
#include <netlore/support/detail/lazy.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace netlore::detail {

/// An upper bound on the mean number of arcs that a row follows.
inline double mean_walk_work(const topology& graph, const walk_sum& sum) {
    const auto arcs = static_cast<double>(graph.arc_count());
    id_vector<double> walks(graph.vertex_count(), 1);
    id_vector<double> longer(graph.vertex_count());
    double work = 0;
    constexpr std::size_t counted = 6;
    for (std::size_t length = 1; length <= std::min(sum.longest, counted); ++length) {
        double step = 0;
        for (const vertex_id u : graph.ids()) {
            double onward = 0;
            for (const vertex_id v : graph.neighbours(u)) { onward += walks[v]; }
            step += std::min(onward, arcs);
            longer[u] = sum.hub_limit != 0 && graph.degree(u) > sum.hub_limit ? 0 : onward;
        }
        std::swap(walks, longer);
        work += step * static_cast<double>(length == counted ? sum.longest - counted + 1 : 1);
    }
    return work / static_cast<double>(graph.vertex_count() + 1);
}

struct weighted_walks {
    shared_topology graph;
    walk_sum sum;
    lazy<double> work = {}; ///< takes O(m), which a question about one vertex need not pay

    [[nodiscard]] double row_work() const {
        return work.get([&] { return mean_walk_work(*graph, sum); });
    }
};

template <int Lanes> class walk_scanner final : public block_scanner {
public:
    explicit walk_scanner(const weighted_walks& walks)
        : block_scanner(walks.graph->vertex_count()), walks_(&walks), graph_(walks.graph.get()),
          before_last_(walks.graph->vertex_count()), arrived_(walks.graph->vertex_count()) {}

    /// Takes all steps but the last, since a single pair needs that only at its target.
    void load(std::span<const vertex_id> sources, bool half) override {
        block_ = sources;
        half_ = half;
        finished_ = false;
        before_last_.clear();
        frontier_.clear();
        for (const vertex_id u : sources) {
            frontier_.emplace_back(u, value{}).second[lane_of(sources, u)] = 1;
        }
        for (std::size_t length = 1; length < walks_->sum.longest; ++length) {
            const bool counted = length >= walks_->sum.shortest;
            if (counted) { count_frontier(); }
            step(counted ? walks_->sum.decay : 1);
        }
        frontier_counted_ = false;
    }

    void score(vertex_id source, std::span<const vertex_id> targets,
               std::span<double> scores) override {
        if (!std::exchange(frontier_counted_, true)) { count_frontier(); }
        const auto lane = lane_of(block_, source);
        std::ranges::transform(targets, scores.begin(), [&](vertex_id v) {
            double total = 0;
            for (const vertex_id z : graph_->neighbours(v)) { total += before_last_[z][lane]; }
            return total * walks_->sum.scale;
        });
    }

private:
    using value = lanes<double, Lanes>;

    void count_frontier() {
        for (const auto& [z, amount] : frontier_) { before_last_.add({&z, 1}, amount); }
    }

    void take_last_step() {
        const auto spread = [&](vertex_id z, const value& amount) {
            auto onward = graph_->neighbours(z);
            if (half_) {
                onward = {std::ranges::upper_bound(onward, block_.front()), onward.end()};
            }
            arrived_.add(onward, amount);
        };
        arrived_.clear();
        // Where only one length counts, the frontier has nothing to be merged with.
        if (walks_->sum.shortest == walks_->sum.longest) {
            for (const auto& [z, amount] : frontier_) { spread(z, amount); }
            return;
        }
        if (!std::exchange(frontier_counted_, true)) { count_frontier(); }
        for (const vertex_id z : before_last_.support()) { spread(z, before_last_[z]); }
    }

    void step(double gain) {
        arrived_.clear();
        for (const auto& [z, amount] : frontier_) { arrived_.add(graph_->neighbours(z), amount); }
        frontier_.clear();
        for (const vertex_id z : arrived_.support()) {
            if (const double factor = gain * walks_->sum.damping(graph_->degree(z)); factor != 0) {
                frontier_.emplace_back(z, arrived_[z] * factor);
            }
        }
    }

    scored_row row_of(vertex_id source) override {
        if (!std::exchange(finished_, true)) { take_last_step(); }
        const auto lane = lane_of(block_, source);
        const auto targets = arrived_.support();
        const vertex_id first = half_ ? source : vertex_id{};
        scores_.resize(targets.size());
        std::ranges::transform(targets, scores_.begin(),
                               [&, scale = walks_->sum.scale](vertex_id v) {
                                   return v >= first ? arrived_[v][lane] * scale : 0;
                               });
        return {.targets = targets, .scores = scores_};
    }

    const weighted_walks* walks_;
    const topology* graph_;
    std::span<const vertex_id> block_;
    bool half_ = false;
    bool frontier_counted_ = false;
    bool finished_ = false;
    std::vector<std::pair<vertex_id, value>> frontier_;
    sparse_block<Lanes> before_last_; ///< the weight of the counted walks that have one step to go
    sparse_block<Lanes> arrived_;
    buffer<double> scores_;
};

template <int Lanes> class walk_engine final : public row_engine {
public:
    explicit walk_engine(const weighted_walks& walks) : walks_(&walks) {}

    [[nodiscard]] row_plan plan() const override {
        return plan_in_blocks(Lanes, walks_->row_work() * (Lanes == 1 ? 4 : 1));
    }

private:
    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<walk_scanner<Lanes>>(*walks_);
    }

    const weighted_walks* walks_;
};

template <int Lanes> class walk_scorer final : public scorer {
public:
    walk_scorer(shared_topology graph, const walk_sum& sum)
        : walks_{.graph = std::move(graph), .sum = sum} {}

    /// A block of rows is faster than single rows only if they reach many of the same vertices.
    [[nodiscard]] const row_engine& engine_for(std::size_t rows) const override {
        if (std::cmp_greater_equal(rows, Lanes) &&
            32 * walks_.row_work() > static_cast<double>(walks_.graph->arc_count())) {
            return blocks_;
        }
        return single_;
    }

private:
    weighted_walks walks_;
    walk_engine<1> single_{walks_};
    walk_engine<Lanes> blocks_{walks_};
};

} // namespace netlore::detail
