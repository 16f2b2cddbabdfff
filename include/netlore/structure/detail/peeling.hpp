#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/memory.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace netlore::detail {

/// The k-shell decomposition of an undirected graph, in O(n + m). Each round removes at once every
/// vertex whose remaining degree is at most the level; the level rises when there is none.
class peeling {
public:
    explicit peeling(const topology& graph) : order_(graph.vertex_count() + 1) {
        id_vector<std::int32_t> degree(graph.vertex_count());
        for (const vertex_id v : graph.ids()) {
            degree[v] = static_cast<std::int32_t>(graph.degree(v));
        }
        std::vector<vertex_id> left = graph.all_ids();
        rounds_.reserve(left.size());
        for (std::int32_t level = -1; queued_ < graph.vertex_count();) {
            std::size_t first = queued_;
            level = start_level(left, degree, level);
            while (first < queued_) {
                rounds_.push_back({static_cast<std::uint32_t>(queued_), level});
                remove(graph, std::exchange(first, queued_), level, degree);
            }
        }
    }

    [[nodiscard]] std::size_t round_count() const { return rounds_.size(); }

    [[nodiscard]] std::vector<double> core_numbers() const {
        return by_round([&](std::size_t r) { return rounds_[r].level; });
    }

    /// Counted from 1.
    [[nodiscard]] std::vector<double> round_numbers() const {
        return by_round([](std::size_t r) { return r + 1; });
    }

private:
    /// The vertices after the last round's, up to the place `end`, go at this level.
    struct round {
        std::uint32_t end;
        std::int32_t level;
    };

    /// Queues the vertices of the least degree above `done`, and returns that degree. A vertex
    /// stays in `left` for at most as many levels as it has edges, so these scans are O(m) in all.
    std::int32_t start_level(std::vector<vertex_id>& left, const id_vector<std::int32_t>& degree,
                             std::int32_t done) {
        std::int32_t level = std::numeric_limits<std::int32_t>::max();
        std::size_t kept = 0;
        for (const vertex_id v : left) {
            const bool stays = degree[v] > done;
            left[kept] = v;
            kept += stays ? 1 : 0;
            level = std::min(level, stays ? degree[v] : level);
        }
        left.resize(kept);
        for (const vertex_id v : left) {
            order_[queued_] = v;
            queued_ += degree[v] == level ? 1U : 0U;
        }
        return level;
    }

    /// A removed vertex's count goes on falling, so it never meets the level again.
    void remove(const topology& graph, std::size_t first, std::int32_t level,
                id_vector<std::int32_t>& degree) {
        constexpr std::size_t ahead = 8;
        vertex_id* const order = order_.data();
        std::size_t queued = queued_;
        for (std::size_t place = first; place < queued_; ++place) {
            if (place + (2 * ahead) < queued) {
                prefetch(&graph.offsets[index_of(order[place + (2 * ahead)])]);
                prefetch(graph.targets.data() + graph.first_arc(order[place + ahead]));
                prefetch(graph.targets.data() + graph.end_arc(order[place + ahead]));
            }
            for (const vertex_id v : graph.neighbours(order[place])) {
                if (--degree[v] == level) { order[queued++] = v; }
            }
        }
        queued_ = queued;
    }

    template <class ValueOf> [[nodiscard]] std::vector<double> by_round(ValueOf value_of) const {
        std::vector<double> values(queued_);
        for (std::size_t r = 0, place = 0; r < rounds_.size(); ++r) {
            const auto value = static_cast<double>(value_of(r));
            for (; place < rounds_[r].end; ++place) { values[index_of(order_[place])] = value; }
        }
        return values;
    }

    buffer<vertex_id> order_;
    std::size_t queued_ = 0;
    std::vector<round> rounds_;
};

} // namespace netlore::detail
