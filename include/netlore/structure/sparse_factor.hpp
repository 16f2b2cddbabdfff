#pragma once

#include <netlore/numeric/lanes.hpp>
#include <netlore/structure/graph_matrix.hpp>

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCholesky>

#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

/// An order of the vertices that keeps a Cholesky factor sparse, and what that factor would cost.
struct elimination {
    std::vector<vertex_id> order;
    id_vector<std::uint32_t> place;
    double entries = 0;    ///< infinite if there would be more than the limit
    double operations = 0; ///< to compute the factor

    template <class Scalar> static elimination of(const graph_matrix& matrix, double entry_limit) {
        elimination plan{.order = matrix.graph->all_ids(), .place = {}};
        plan.number_places();
        const Eigen::SparseMatrix<Scalar> upper = plan.upper_triangle<Scalar>(matrix);
        using index = Eigen::SparseMatrix<Scalar>::StorageIndex;
        typename Eigen::AMDOrdering<index>::PermutationType minimum_degree;
        Eigen::AMDOrdering<index>()(upper.template selfadjointView<Eigen::Upper>(), minimum_degree);
        for (std::size_t i = 0; const auto v : minimum_degree.indices()) {
            plan.order[i++] = id_at(static_cast<std::size_t>(v));
        }
        plan.number_places();
        plan.count_entries(*matrix.graph, entry_limit);
        return plan;
    }

    /// The matrix in this order.
    template <class Scalar>
    [[nodiscard]] Eigen::SparseMatrix<Scalar> upper_triangle(const graph_matrix& matrix) const {
        std::vector<Eigen::Triplet<Scalar>> cells;
        cells.reserve(matrix.size() + matrix.graph->edge_count());
        for (const vertex_id u : order) {
            cells.emplace_back(place[u], place[u], matrix.diagonal[u]);
            for (const vertex_id v : matrix.graph->neighbours(u)) {
                if (place[v] < place[u]) {
                    cells.emplace_back(place[v], place[u], -matrix.coupling);
                }
            }
        }
        Eigen::SparseMatrix<Scalar> upper(std::ssize(order), std::ssize(order));
        upper.setFromTriplets(cells.begin(), cells.end());
        return upper;
    }

private:
    void number_places() {
        place.resize(order.size());
        for (std::uint32_t i = 0; i < order.size(); ++i) { place[order[i]] = i; }
    }

    /// Walks the elimination tree. Unlike Eigen's analysis, it allocates no factor and can give up.
    void count_entries(const topology& graph, double limit) {
        const auto none = static_cast<std::uint32_t>(order.size());
        std::vector<std::uint32_t> parent(order.size(), none);
        std::vector<std::uint32_t> last_row(order.size(), none);
        std::vector<std::uint32_t> column_size(order.size());
        for (std::uint32_t row = 0; row < order.size() && entries <= limit; ++row) {
            for (const vertex_id v : graph.neighbours(order[row])) {
                for (std::uint32_t column = place[v]; column < row && last_row[column] != row;
                     column = parent[column]) {
                    parent[column] = std::min(parent[column], row);
                    last_row[column] = row;
                    operations += ++column_size[column];
                    ++entries;
                }
            }
        }
        if (entries > limit) { entries = std::numeric_limits<double>::infinity(); }
    }
};

/// M = L D Lᵀ. No entry of L is positive, so solving for a b without negative entries only ever
/// adds, and each entry of x is accurate relative to its own size.
template <class Scalar> class sparse_factor {
public:
    sparse_factor(const graph_matrix& matrix, const elimination& plan)
        : factor_(plan.upper_triangle<Scalar>(matrix)), pivots_(factor_.vectorD()) {
        if (factor_.info() != Eigen::Success || !(pivots_.array() > Scalar(0)).all()) {
            reject_indefinite();
        }
    }

    /// Replaces b by x, both in the order of elimination. The entries before `first` must be 0 in
    /// b, and are not computed if `rest_only`.
    template <int Lanes>
    void solve(std::span<lanes<Scalar, Lanes>> x, std::size_t first, bool rest_only) const {
        using value = lanes<Scalar, Lanes>;
        const auto& lower = factor_.matrixL().nestedExpression();
        const int* const starts = lower.outerIndexPtr();
        const int* const rows = lower.innerIndexPtr();
        const Scalar* const entries = lower.valuePtr();
        value* const vector = x.data();
        for (std::size_t column = first; column < x.size(); ++column) {
            const value known = vector[column];
            if ((known == Scalar(0)).all()) { continue; }
            for (int i = starts[column]; i < starts[column + 1]; ++i) {
                vector[rows[i]] -= entries[i] * known;
            }
            vector[column] = known / pivots_[static_cast<Eigen::Index>(column)];
        }
        for (std::size_t column = x.size(); column-- > (rest_only ? first : 0);) {
            value sum = vector[column];
            for (int i = starts[column]; i < starts[column + 1]; ++i) {
                sum -= entries[i] * vector[rows[i]];
            }
            vector[column] = sum;
        }
    }

private:
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<Scalar>, Eigen::Upper, Eigen::NaturalOrdering<int>>
        factor_;
    Eigen::Matrix<Scalar, Eigen::Dynamic, 1> pivots_;
};

} // namespace netlore::detail
