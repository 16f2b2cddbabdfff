#pragma once

#include <netlore/linalg/elimination.hpp>
#include <netlore/numeric/detail/lanes.hpp>

#include <Eigen/SparseCholesky>

#include <span>

namespace netlore::detail {

/// Eigen's factorisation without its reordering, which the plan has done already. Even with
/// `NaturalOrdering`, Eigen 3.4 would compile that step and copy the matrix twice.
template <class Scalar>
class preordered_ldlt : public Eigen::SimplicialLDLT<Eigen::SparseMatrix<Scalar>, Eigen::Upper,
                                                     Eigen::NaturalOrdering<int>> {
public:
    explicit preordered_ldlt(const Eigen::SparseMatrix<Scalar>& upper) {
        this->analyzePattern_preordered(upper, true);
#if EIGEN_VERSION_AT_LEAST(3, 4, 90)
        this->template factorize_preordered<true, false>(upper);
#else
        this->template factorize_preordered<true>(upper);
#endif
    }
};

/// The sparse Cholesky factorisation M = L D Lᵀ. No entry of L is positive, so solving for a b
/// without negative entries only ever adds, and each entry of x is accurate relative to its own
/// size.
template <class Scalar> class sparse_factor {
public:
    /// Factorises the part of the matrix over the first `size` vertices of the plan.
    sparse_factor(const graph_matrix& matrix, const elimination& plan, std::size_t size)
        : factor_(plan.upper_triangle<Scalar>(matrix, size)), pivots_(factor_.vectorD()) {
        if (factor_.info() != Eigen::Success) { reject_indefinite(); }
        for (const Scalar& pivot : std::span(pivots_.data(), size)) {
            if (!(pivot > Scalar(0))) { reject_indefinite(); }
        }
    }

    /// Replaces b by x, both in the order of elimination. The entries of x before `first_wanted`
    /// are not computed. The entries of b before `first` are taken for 0, and those of them from
    /// `first_wanted` on must really be 0.
    template <int Lanes>
    void solve(std::span<lanes<Scalar, Lanes>> x, std::size_t first,
               std::size_t first_wanted) const {
        using value = lanes<Scalar, Lanes>;
        const auto& lower = factor_.matrixL().nestedExpression();
        const int* const starts = lower.outerIndexPtr();
        const int* const rows = lower.innerIndexPtr();
        const Scalar* const entries = lower.valuePtr();
        value* const vector = x.data();
        for (std::size_t column = first; column < x.size(); ++column) {
            const value known = vector[column];
            if (known.is_zero()) { continue; }
            for (int i = starts[column]; i < starts[column + 1]; ++i) {
                vector[rows[i]] -= known * entries[i];
            }
            vector[column] = known / pivots_[static_cast<Eigen::Index>(column)];
        }
        for (std::size_t column = x.size(); column-- > first_wanted;) {
            value sum = vector[column];
            for (int i = starts[column]; i < starts[column + 1]; ++i) {
                sum -= vector[rows[i]] * entries[i];
            }
            vector[column] = sum;
        }
    }

private:
    preordered_ldlt<Scalar> factor_;
    Eigen::Matrix<Scalar, Eigen::Dynamic, 1> pivots_;
};

} // namespace netlore::detail
