#pragma once

#include <netlore/spread/detail/process.hpp>
#include <netlore/spread/detail/reach_counter.hpp>
#include <netlore/support/detail/memory.hpp>

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Runs a model in its live-arc form (the live-edge graph of Kempe et al. 2003): a world makes some
/// arcs live, and an outbreak is a breadth-first search along them from the seeds.
///
/// `rule.live_targets(world, u, out)` writes the targets of u's live arcs to `out`, which has room
/// for all its arcs, and returns how many there are. `Rule` is a reference if the threads share it.
template <class Rule> class live_simulator : public simulator {
public:
    live_simulator(const topology& graph, Rule rule)
        : graph_(&graph), rule_(std::forward<Rule>(rule)), seen_(graph.vertex_count()),
          reached_(graph.vertex_count() + 1) {}

    void start(world w) override {
        world_ = w;
        forget_from(0);
        pushes_.clear();
    }

    std::size_t push(std::span<const vertex_id> seeds) override {
        pushes_.push_back(size_);
        spread_from(seeds, [](std::span<const vertex_id>) {});
        return size_;
    }

    void pop() override {
        forget_from(pushes_.back());
        pushes_.pop_back();
    }

    std::size_t trace(world w, std::span<const vertex_id> seeds, outbreak_counts& record) override {
        start(w);
        double step = 0;
        spread_from(seeds, [&](std::span<const vertex_id> infected) {
            record.infect(infected, step);
            record.recover(infected.size(), ++step);
        });
        return size_;
    }

    /// One sample of the live arcs serves every source.
    void sizes_from_each(world w, std::span<std::uint32_t> sizes,
                         const std::stop_token& /*stop*/) override {
        live_.offsets.resize(graph_->vertex_count() + 1);
        for (const vertex_id u : graph_->ids()) {
            live_.offsets[index_of(u) + 1] = append_live(w, u, live_.first_arc(u));
        }
        counter_.count(live_, sizes);
    }

private:
    std::size_t append_live(world w, vertex_id u, std::size_t end) {
        if (end + graph_->degree(u) > live_.targets.size()) {
            live_.targets.resize(2 * (end + graph_->degree(u)));
        }
        return end + rule_.live_targets(w, u, live_.targets.data() + end);
    }

    template <class OnStep> void spread_from(std::span<const vertex_id> seeds, OnStep on_step) {
        constexpr std::size_t ahead = 4;
        std::size_t first = size_;
        for (reach(seeds); first < size_;) {
            const std::size_t last = size_;
            on_step(std::span<const vertex_id>(reached_).subspan(first, last - first));
            std::size_t live = 0;
            for (; first < last; ++first) {
                if (first + (2 * ahead) < last) {
                    prefetch(&graph_->offsets[index_of(reached_[first + (2 * ahead)])]);
                    rule_.prefetch_row(reached_[first + ahead]);
                }
                live = append_live(world_, reached_[first], live);
            }
            reach({live_.targets.data(), live});
        }
    }

    /// Appends those of `vertices` that are new, without a branch.
    void reach(std::span<const vertex_id> vertices) {
        std::uint8_t* const seen = seen_.data();
        vertex_id* const reached = reached_.data();
        std::size_t size = size_;
        for (const vertex_id v : vertices) {
            reached[size] = v;
            size += 1U - std::exchange(seen[index_of(v)], 1);
        }
        size_ = size;
    }

    void forget_from(std::size_t first) {
        std::uint8_t* const seen = seen_.data();
        for (const vertex_id v : std::span(reached_).subspan(first, size_ - first)) {
            seen[index_of(v)] = 0;
        }
        size_ = first;
    }

    const topology* graph_;
    Rule rule_;
    world world_ = {};
    id_vector<std::uint8_t> seen_;
    buffer<vertex_id> reached_;
    std::size_t size_ = 0;
    std::vector<std::size_t> pushes_; ///< the size of the outbreak before each push
    topology live_;
    reach_counter counter_;
};

} // namespace netlore::detail
