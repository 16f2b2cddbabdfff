#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <vector>

namespace netlore::detail {

/// Lanczos iteration on an undirected graph's adjacency matrix, which builds a tridiagonal matrix T
/// with nearly the same extreme eigenvalues. It starts from a constant vector, which has a part
/// along every component's top eigenvector. Lost orthogonality only repeats eigenvalues, so no
/// basis is kept.
class lanczos {
public:
    NETLORE_KERNEL lanczos(const topology& graph, bool weighted);

    [[nodiscard]] std::size_t steps() const { return diagonal_.size(); }

    /// The basis vector that the next step starts from.
    [[nodiscard]] const id_vector<double>& current() const { return current_; }

    /// The length of what the last step added to the basis; near 0 once nothing is left to add.
    [[nodiscard]] double last_length() const {
        return off_diagonal_.empty() ? 0 : off_diagonal_.back();
    }

    NETLORE_KERNEL void step(const run_options& run);

    /// The largest eigenvalue of T so far, which must lie between `low` and `high`.
    NETLORE_KERNEL [[nodiscard]] double top_eigenvalue(double low, double high) const;

    /// The unit eigenvector of T for its largest eigenvalue. Its entries are the weights of the
    /// basis vectors in the graph's eigenvector.
    NETLORE_KERNEL [[nodiscard]] std::vector<double> top_weights(double eigenvalue) const;

private:
    const topology* graph_;
    bool weighted_;
    id_vector<double> current_;
    id_vector<double> other_;
    std::vector<double> diagonal_;
    std::vector<double> off_diagonal_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/linalg/lanczos.ipp>
#endif
