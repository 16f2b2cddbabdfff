#pragma once

#include <netlore/linalg/graph_matrix.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCore>

#include <cstdint>
#include <vector>

namespace netlore::detail {

/// An order of the vertices that keeps a Cholesky factor sparse, and what that factor would cost.
/// In most networks it still ends in a core of vertices where the factor is dense.
struct elimination {
    /// Rough nanoseconds on one core.
    struct costs {
        double setup = 0; ///< infinite if there would be more entries than the limit
        double per_column = 0;
    };

    std::vector<vertex_id> order;
    id_vector<std::uint32_t> place; ///< of each vertex in `order`
    std::size_t core = 0;           ///< how many of the last vertices to solve as a dense matrix
    costs without_core = {};
    costs with_core = {};

    /// Orders by approximate minimum degree, and gives up on a factor of over `entry_limit`
    /// entries.
    template <class Scalar> static elimination of(const graph_matrix& matrix, double entry_limit) {
        elimination plan{.order = matrix.graph->all_ids(), .place = {}};
        plan.number_places();
        const Eigen::SparseMatrix<Scalar> upper =
            plan.upper_triangle<Scalar>(matrix, matrix.size());
        using index = Eigen::SparseMatrix<Scalar>::StorageIndex;
        typename Eigen::AMDOrdering<index>::PermutationType minimum_degree;
        Eigen::AMDOrdering<index>()(upper.template selfadjointView<Eigen::Upper>(), minimum_degree);
        for (std::size_t i = 0; const auto v : minimum_degree.indices()) {
            plan.order[i++] = id_at(static_cast<std::size_t>(v));
        }
        plan.number_places();
        plan.estimate(*matrix.graph, entry_limit);
        return plan;
    }

    /// The upper triangle of the matrix, restricted to the first `size` vertices in this order.
    template <class Scalar>
    [[nodiscard]] Eigen::SparseMatrix<Scalar> upper_triangle(const graph_matrix& matrix,
                                                             std::size_t size) const {
        const auto side = static_cast<Eigen::Index>(size);
        Eigen::SparseMatrix<Scalar> upper(side, side);
        upper.reserve(static_cast<Eigen::Index>(size + matrix.graph->edge_count()));
        std::vector<std::uint32_t> rows;
        // Filled in order, because setFromTriplets takes far longer to compile.
        for (std::uint32_t column = 0; column < size; ++column) {
            upper.startVec(column);
            list_earlier_neighbours(*matrix.graph, column, rows);
            for (const std::uint32_t row : rows) {
                upper.insertBack(row, column) = -matrix.coupling;
            }
            upper.insertBack(column, column) = matrix.diagonal[order[column]];
        }
        upper.finalize();
        return upper;
    }

private:
    struct factor_shape {
        std::vector<std::uint32_t> parent; ///< in the elimination tree
        std::vector<std::uint32_t> column_size;
        std::vector<costs> before; ///< of the factor of the vertices before each place
    };

    NETLORE_KERNEL void number_places();
    NETLORE_KERNEL void list_earlier_neighbours(const topology& graph, std::uint32_t column,
                                                std::vector<std::uint32_t>& places) const;
    NETLORE_KERNEL void estimate(const topology& graph, double entry_limit);
    NETLORE_KERNEL void choose_core(const factor_shape& shape, std::size_t arcs);
    NETLORE_KERNEL static double mean_reach(const factor_shape& shape, std::size_t fringe);
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/linalg/elimination.ipp>
#endif
