#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <span>
#include <vector>

namespace netlore::detail {

/// A parallel loop over all vertices, each of which takes time proportional to its degree.
inline work row_work(const topology& graph) {
    return {.count = graph.vertex_count(), .grain = graph.rows_holding(4 * light_grain)};
}

/// `value_of(v)` for every vertex, in parallel.
template <class ValueOf>
std::vector<double> for_every_vertex(const topology& graph, const run_options& run,
                                     ValueOf value_of) {
    std::vector<double> values(graph.vertex_count());
    parallel_for(row_work(graph), run,
                 [&](std::size_t v) { values[v] = static_cast<double>(value_of(id_at(v))); });
    return values;
}

/// Entry u of A · values, for values that are numbers or lanes.
template <class Value>
[[gnu::always_inline]] inline Value neighbour_sum(const topology& graph, vertex_id u,
                                                  const Value* values) {
    Value sum = {};
    auto row = graph.neighbours(u);
    const auto at = [&](std::size_t i) -> const Value& {
        return values[index_of(*(row.data() + i))]; // i may reach into the next rows
    };
    constexpr std::size_t ahead = 32;
    constexpr std::size_t cached_bytes = 16'000'000;
    if (graph.vertex_count() * sizeof(Value) > cached_bytes &&
        graph.end_arc(u) + ahead < graph.arc_count()) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            prefetch(&at(i + ahead));
            sum += at(i);
        }
        return sum;
    }
    // Adding in groups of four keeps each addition from waiting for the one before.
    if constexpr (sizeof(Value) == sizeof(double)) {
        for (; row.size() >= 4; row = row.subspan(4)) { sum += (at(0) + at(1)) + (at(2) + at(3)); }
    }
    for (const vertex_id v : row) { sum += values[index_of(v)]; }
    return sum;
}

/// Entry u of A · values, where A has the weights if `weighted`.
inline double row_product(const topology& graph, vertex_id u, const double* values,
                          bool weighted = false) {
    if (!weighted) { return neighbour_sum(graph, u, values); }
    double sum = 0;
    for (std::size_t arc = graph.first_arc(u); arc < graph.end_arc(u); ++arc) {
        sum += graph.arc_weights[arc] * values[index_of(graph.targets[arc])];
    }
    return sum;
}

/// For each vertex, the sum of `values` over its neighbours.
NETLORE_KERNEL std::vector<double>
neighbour_sums(const topology& graph, std::span<const double> values, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/linalg/vertex_sums.ipp>
#endif
