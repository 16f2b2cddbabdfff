#include <netlore/structure/detail/peeling.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL peeling::peeling(const topology& graph) : order_(graph.vertex_count() + 1) {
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

/// Queues the vertices of the least degree above `done`, and returns that degree. A vertex
/// stays in `left` for at most as many levels as it has edges, so these scans are O(m) in all.
NETLORE_KERNEL std::int32_t peeling::start_level(std::vector<vertex_id>& left,
                                                 const id_vector<std::int32_t>& degree,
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

/// Removes the queued vertices from `first` on, and queues those whose degree falls to the level.
/// A removed vertex's degree goes on falling, so it is never queued again.
NETLORE_KERNEL void peeling::remove(const topology& graph, std::size_t first, std::int32_t level,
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

/// Gives each vertex the value `value_of(index of its round)`.
template <class ValueOf> std::vector<double> peeling::by_round(ValueOf value_of) const {
    std::vector<double> values(queued_);
    for (std::size_t r = 0, place = 0; r < rounds_.size(); ++r) {
        const auto value = static_cast<double>(value_of(r));
        for (; place < rounds_[r].end; ++place) { values[index_of(order_[place])] = value; }
    }
    return values;
}

NETLORE_KERNEL std::vector<double> peeling::core_numbers() const {
    return by_round([&](std::size_t r) { return rounds_[r].level; });
}

NETLORE_KERNEL std::vector<double> peeling::round_numbers() const {
    return by_round([](std::size_t r) { return r + 1; });
}

} // namespace netlore::detail
