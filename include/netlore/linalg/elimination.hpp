#pragma once

#include <netlore/linalg/dense_inverse.hpp>
#include <netlore/linalg/graph_matrix.hpp>

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCore>

#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

/// An order of the vertices that keeps a Cholesky factor sparse, and what that factor would cost.
/// In most networks it still ends in a core of vertices where the factor is dense.
struct elimination {
    /// Rough nanoseconds on one core.
    struct costs {
        double setup = 0; ///< infinite if there would be more entries than the limit
        double a_column = 0;
    };

    std::vector<vertex_id> order;
    id_vector<std::uint32_t> place;
    std::size_t core = 0; ///< how many of the last vertices to solve as a dense matrix
    costs without_core = {};
    costs with_core = {};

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

    /// The matrix of the first `size` vertices in this order.
    template <class Scalar>
    [[nodiscard]] Eigen::SparseMatrix<Scalar> upper_triangle(const graph_matrix& matrix,
                                                             std::size_t size) const {
        const auto vertices = std::span(order).first(size);
        std::vector<Eigen::Triplet<Scalar>> cells;
        cells.reserve(size + matrix.graph->edge_count());
        for (const vertex_id u : vertices) {
            cells.emplace_back(place[u], place[u], matrix.diagonal[u]);
            for (const vertex_id v : matrix.graph->neighbours(u)) {
                if (place[v] < place[u]) {
                    cells.emplace_back(place[v], place[u], -matrix.coupling);
                }
            }
        }
        Eigen::SparseMatrix<Scalar> upper(std::ssize(vertices), std::ssize(vertices));
        upper.setFromTriplets(cells.begin(), cells.end());
        return upper;
    }

private:
    struct factor_shape {
        std::vector<std::uint32_t> parent; ///< in the elimination tree
        std::vector<std::uint32_t> column_size;
        std::vector<costs> before; ///< of the factor of the vertices before each place
    };

    void number_places() {
        place.resize(order.size());
        for (std::uint32_t i = 0; i < order.size(); ++i) { place[order[i]] = i; }
    }

    /// Walks the elimination tree. Unlike Eigen's analysis, it allocates no factor and can give up.
    void estimate(const topology& graph, double entry_limit) {
        const auto n = static_cast<std::uint32_t>(order.size());
        factor_shape shape{std::vector(n, n), std::vector(n, 0U), {costs{}}};
        std::vector<std::uint32_t> last_row(n, n);
        double entries = 0;
        double operations = 0;
        for (std::uint32_t row = 0; row < n; ++row) {
            for (const vertex_id v : graph.neighbours(order[row])) {
                for (std::uint32_t column = place[v]; column < row && last_row[column] != row;
                     column = shape.parent[column]) {
                    shape.parent[column] = std::min(shape.parent[column], row);
                    last_row[column] = row;
                    operations += ++shape.column_size[column];
                    ++entries;
                }
            }
            if (entries > entry_limit) {
                with_core.setup = without_core.setup = std::numeric_limits<double>::infinity();
                return;
            }
            shape.before.push_back({operations, (entries / 4) + (2.0 * n)});
        }
        with_core = without_core = shape.before.back();
        choose_core(shape, graph.arc_count());
    }

    /// The size, in whole tiles, that costs least for all columns.
    void choose_core(const factor_shape& shape, std::size_t arcs) {
        constexpr std::size_t largest_core = 8192;
        constexpr auto step = static_cast<std::size_t>(dense_tile);
        const auto n = static_cast<double>(order.size());
        const auto is_cheaper = [&](costs found) {
            return found.setup + (n * found.a_column) < with_core.setup + (n * with_core.a_column);
        };
        for (std::size_t size = step; size <= std::min(order.size(), largest_core); size += step) {
            const std::size_t fringe = order.size() - size;
            const auto side = static_cast<double>(size);
            const double a_pass = shape.before[fringe].a_column + (static_cast<double>(arcs) / 8);
            costs found{shape.before[fringe].setup + (side * a_pass) + (side * side * side / 40),
                        2 * a_pass};
            if (!is_cheaper(found)) { continue; }
            found.a_column += side * mean_reach(shape, fringe) / 4;
            if (is_cheaper(found)) {
                with_core = found;
                core = size;
            }
        }
    }

    /// How many vertices of the core a vertex reaches through the fringe.
    static double mean_reach(const factor_shape& shape, std::size_t fringe) {
        std::vector<std::uint32_t> reach(fringe);
        double total = 0;
        for (std::size_t column = fringe; column-- > 0;) {
            const std::uint32_t parent = shape.parent[column];
            total += reach[column] = parent < fringe ? reach[parent] : shape.column_size[column];
        }
        return total / static_cast<double>(shape.parent.size());
    }
};

} // namespace netlore::detail
