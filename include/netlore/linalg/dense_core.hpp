#pragma once

#include <netlore/linalg/dense_inverse.hpp>
#include <netlore/linalg/sparse_factor.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

/// The last vertices of an elimination, solved through the inverse of their Schur complement. The
/// other vertices, the fringe, have a sparse factor of their own. Solving only ever adds.
template <class Scalar> class dense_core {
public:
    dense_core(const graph_matrix& matrix, const elimination& plan,
               const sparse_factor<Scalar>& fringe, const run_options& run)
        : fringe_(&fringe), coupling_(matrix.coupling), first_(matrix.size() - plan.core),
          inverse_(plan.core, plan.core) {
        for (const vertex_id u : std::span(plan.order).first(first_)) {
            for (const vertex_id v : matrix.graph->neighbours(u)) {
                if (plan.place[v] >= first_) { crossing_.push_back(plan.place[v]); }
            }
            starts_.push_back(crossing_.size());
        }
        using value = lanes<Scalar, block_lanes>;
        parallel_with(
            {.count = plan.core, .grain = block_lanes}, run,
            [&] { return std::vector<value>(matrix.size()); },
            [&](std::vector<value>& columns, slice some) {
                std::ranges::fill(columns, value::Zero());
                const auto block = std::span(plan.order).subspan(first_ + some.first, block_lanes);
                for (int lane = 0; const vertex_id u : block) {
                    columns[plan.place[u]][lane] = matrix.diagonal[u];
                    for (const vertex_id v : matrix.graph->neighbours(u)) {
                        columns[plan.place[v]][lane] = -coupling_;
                    }
                    ++lane;
                }
                eliminate_fringe<block_lanes>(columns, 0);
                for (Eigen::Index row = 0;
                     const value& entries : std::span(columns).subspan(first_)) {
                    inverse_.row(row++).template segment<block_lanes>(
                        static_cast<Eigen::Index>(some.first)) = entries.matrix();
                }
            });
        if (!invert_dense(inverse_, run)) { reject_indefinite(); }
    }

    /// As `sparse_factor::solve`, with `spare` room of the size of x.
    template <int Lanes>
    void solve(std::span<lanes<Scalar, Lanes>> x, std::span<lanes<Scalar, Lanes>> spare,
               std::size_t first, std::size_t first_wanted) const {
        const auto zero = lanes<Scalar, Lanes>::Zero();
        if (first_wanted >= first_) {
            std::ranges::fill(spare.subspan(first_, first - first_), zero);
            std::ranges::copy(x.subspan(first), spare.subspan(first).begin());
            return multiply<Lanes>(spare.subspan(first_), x.subspan(first_));
        }
        std::ranges::fill(x.first(first), zero);
        std::ranges::copy(x, spare.begin());
        eliminate_fringe<Lanes>(spare, std::min(first, first_));
        multiply<Lanes>(spare.subspan(first_), x.subspan(first_));
        for (std::size_t u = 0; u < first_; ++u) {
            lanes<Scalar, Lanes> sum = zero;
            for (const std::uint32_t v : in_core(u)) { sum += x[v]; }
            x[u] += coupling_ * sum;
        }
        fringe_->template solve<Lanes>(x.first(first_), 0, first_wanted);
    }

private:
    /// The places of the core's vertices beside one of the fringe.
    [[nodiscard]] std::span<const std::uint32_t> in_core(std::size_t u) const {
        return std::span(crossing_).subspan(starts_[u], starts_[u + 1] - starts_[u]);
    }

    /// Leaves the right side of the core's own system in the last part of b.
    template <int Lanes>
    void eliminate_fringe(std::span<lanes<Scalar, Lanes>> b, std::size_t first) const {
        fringe_->template solve<Lanes>(b.first(first_), first, 0);
        for (std::size_t u = 0; u < first_; ++u) {
            if ((b[u] == Scalar(0)).all()) { continue; }
            const lanes<Scalar, Lanes> passed = coupling_ * b[u];
            for (const std::uint32_t v : in_core(u)) { b[v] += passed; }
        }
    }

    /// Most of b is 0. The rest goes a few entries at a time, to pass over x less often.
    template <int Lanes>
    void multiply(std::span<const lanes<Scalar, Lanes>> b,
                  std::span<lanes<Scalar, Lanes>> x) const {
        constexpr Eigen::Index group = 16;
        Eigen::Matrix<Scalar, Lanes, Eigen::Dynamic> factors(Lanes, group);
        Eigen::MatrixX<Scalar> columns(inverse_.rows(), group);
        Eigen::Map<decltype(factors)> sums(x.data()->data(), Lanes, inverse_.rows());
        sums.setZero();
        Eigen::Index count = 0;
        const auto flush = [&] {
            small_product<product_use::add>(factors.leftCols(count),
                                            columns.leftCols(count).transpose(), sums);
            count = 0;
        };
        for (Eigen::Index j = 0; const auto& entry : b) {
            if (!(entry == Scalar(0)).all()) {
                factors.col(count) = entry.matrix();
                columns.col(count) = inverse_.col(j);
                if (++count == group) { flush(); }
            }
            ++j;
        }
        flush();
    }

    const sparse_factor<Scalar>* fringe_;
    Scalar coupling_;
    std::size_t first_; ///< the core's first place
    std::vector<std::size_t> starts_ = {0};
    std::vector<std::uint32_t> crossing_;
    Eigen::MatrixX<Scalar> inverse_;
};

} // namespace netlore::detail
