#pragma once

#include <netlore/graph/topology.hpp>
#include <netlore/support/error.hpp>

#include <memory>

namespace netlore::detail {

/// The positive definite matrix diag(diagonal) − coupling · A of an undirected graph. Its inverse
/// has no negative entry, and is positive exactly within components.
struct graph_matrix {
    shared_topology graph;
    id_vector<double> diagonal;
    double coupling = 0;

    /// `diagonal_of(degree)` gives the diagonal.
    template <class DiagonalOf>
    graph_matrix(shared_topology arcs, double edge_coupling, DiagonalOf diagonal_of)
        : graph(std::move(arcs)), diagonal(graph->vertex_count()), coupling(edge_coupling) {
        for (const vertex_id v : graph->ids()) {
            diagonal[v] = diagonal_of(static_cast<double>(graph->degree(v)));
        }
    }

    [[nodiscard]] std::size_t size() const { return diagonal.size(); }
};

[[noreturn]] inline void reject_indefinite() {
    fail("the series over walks diverges: its parameter is too close to the bound");
}

/// Entry u of A · values, for values that are lanes.
template <class Value>
[[gnu::always_inline]] inline Value neighbour_sum(const topology& graph, vertex_id u,
                                                  const Value* values) {
    Value sum = Value::Zero();
    auto row = graph.neighbours(u);
    if constexpr (sizeof(Value) == sizeof(double)) { // or each addition would wait for the last
        for (; row.size() >= 4; row = row.subspan(4)) {
            sum += (values[index_of(row[0])] + values[index_of(row[1])]) +
                   (values[index_of(row[2])] + values[index_of(row[3])]);
        }
    }
    for (const vertex_id v : row) { sum += values[index_of(v)]; }
    return sum;
}

} // namespace netlore::detail
