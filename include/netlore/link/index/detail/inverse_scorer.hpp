#pragma once

// The indices that read the inverse of a graph matrix.

#include <netlore/linalg/solver_choice.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/structure/detail/components.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/lazy.hpp>

#include <functional>
#include <memory>
#include <span>

namespace netlore::detail {

/// Turns the entries of the inverse between a source and its targets into scores, in place.
using row_formula = std::function<void(vertex_id, std::span<const vertex_id>, std::span<double>)>;

/// An index whose scores are a formula of the entries of the inverse.
struct inverse_index {
    solver_choice solvers;
    row_formula formula;
    bool proportional = true; ///< the score is a multiple of the entry, so tiny entries matter

    NETLORE_KERNEL explicit inverse_index(graph_matrix matrix) : solvers(std::move(matrix)) {}

    NETLORE_KERNEL [[nodiscard]] const components& parts() const {
        return parts_.get([&] { return components(*solvers.matrix().graph); });
    }

private:
    lazy<components> parts_;
};

/// Solves for a block of columns at a time.
NETLORE_KERNEL shared_scorer make_inverse_scorer(std::unique_ptr<const inverse_index> index);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/index/detail/inverse_scorer.ipp>
#endif
