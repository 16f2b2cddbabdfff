#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/fail.hpp>

#include <utility>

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

} // namespace netlore::detail
