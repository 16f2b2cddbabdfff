#pragma once

#include <netlore/linalg/dense_inverse.hpp>
#include <netlore/linalg/sparse_factor.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

/// The last vertices of an elimination, solved through the inverse of their Schur complement. The
/// other vertices, the fringe, have a sparse factor of their own. Solving only adds, so each entry
/// keeps its relative precision.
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
        // The Schur complement is built a block of columns at a time, and then inverted in place.
        using value = lanes<Scalar, block_lanes>;
        parallel_with(
            {.count = plan.core, .grain = block_lanes}, run,
            [&] { return std::vector<value>(matrix.size()); },
            [&](std::vector<value>& columns, slice some) {
                std::ranges::fill(columns, value{});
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
                    for (int lane = 0; lane < block_lanes; ++lane) {
                        inverse_.coeffRef(row, static_cast<Eigen::Index>(some.first) + lane) =
                            entries[lane];
                    }
                    ++row;
                }
            });
        if (!invert_dense(inverse_, run)) { reject_indefinite(); }
    }

    /// As `sparse_factor::solve`, with `spare` as scratch space of the size of x.
    template <int Lanes>
    void solve(std::span<lanes<Scalar, Lanes>> x, std::span<lanes<Scalar, Lanes>> spare,
               std::size_t first, std::size_t first_wanted) const {
        const lanes<Scalar, Lanes> zero;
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
            lanes<Scalar, Lanes> sum;
            for (const std::uint32_t v : core_neighbours(u)) { sum += x[v]; }
            x[u] += sum * coupling_;
        }
        fringe_->template solve<Lanes>(x.first(first_), 0, first_wanted);
    }

private:
    /// The places of the neighbours in the core of the fringe vertex at place `u`.
    [[nodiscard]] std::span<const std::uint32_t> core_neighbours(std::size_t u) const {
        return std::span(crossing_).subspan(starts_[u], starts_[u + 1] - starts_[u]);
    }

    /// Leaves the right-hand side of the core's own system in the last part of b.
    template <int Lanes>
    void eliminate_fringe(std::span<lanes<Scalar, Lanes>> b, std::size_t first) const {
        fringe_->template solve<Lanes>(b.first(first_), first, 0);
        for (std::size_t u = 0; u < first_; ++u) {
            if (b[u].is_zero()) { continue; }
            const lanes<Scalar, Lanes> passed = b[u] * coupling_;
            for (const std::uint32_t v : core_neighbours(u)) { b[v] += passed; }
        }
    }

    /// Sets x to the inverse times b. Most entries of b are 0, and the others are taken in groups,
    /// to pass over x less often.
    template <int Lanes>
    void multiply(std::span<const lanes<Scalar, Lanes>> b,
                  std::span<lanes<Scalar, Lanes>> x) const {
        static_assert(Lanes == 1 || Lanes % 8 == 0, "add_product takes rows in eights");
        constexpr Eigen::Index group = 16;
        const Eigen::Index size = inverse_.rows();
        std::array<Scalar, Lanes * group> factors;
        Eigen::MatrixX<Scalar> columns(size, group);
        Scalar* const sums = x.data()->data();
        std::fill_n(sums, Lanes * size, Scalar(0));
        Eigen::Index count = 0;
        const auto flush = [&] {
            if constexpr (Lanes == 1) {
                add_combination(factors.data(), columns.data(), count, sums);
            } else {
                add_product(packed(factors.data(), Lanes, count),
                            packed(columns.data(), size, count), packed(sums, Lanes, size));
            }
            count = 0;
        };
        for (Eigen::Index j = 0; const auto& entry : b) {
            if (!entry.is_zero()) {
                std::copy_n(entry.data(), Lanes, factors.data() + (count * Lanes));
                std::copy_n(inverse_.data() + (j * size), size, columns.data() + (count * size));
                if (++count == group) { flush(); }
            }
            ++j;
        }
        flush();
    }

    static block_view<Scalar> packed(Scalar* entries, Eigen::Index rows, Eigen::Index columns) {
        return {entries, rows, columns, Eigen::OuterStride<>(rows)};
    }

    /// Adds a linear combination of `count` columns, which lie one after another, to `sums`.
    void add_combination(const Scalar* factors, const Scalar* columns, Eigen::Index count,
                         Scalar* sums) const {
        using rows = lanes<Scalar, block_lanes>;
        const Eigen::Index size = inverse_.rows();
        for (Eigen::Index first = 0; first < size; first += block_lanes) {
            rows sum;
            for (Eigen::Index k = 0; k < count; ++k) {
                for (int i = 0; i < block_lanes; ++i) {
                    sum[i] += factors[k] * columns[(k * size) + first + i];
                }
            }
            for (int i = 0; i < block_lanes; ++i) { sums[first + i] += sum[i]; }
        }
    }

    const sparse_factor<Scalar>* fringe_;
    Scalar coupling_;
    std::size_t first_; ///< the core's first place
    /// The arcs from the fringe into the core, in compressed rows.
    std::vector<std::size_t> starts_ = {0};
    std::vector<std::uint32_t> crossing_;
    Eigen::MatrixX<Scalar> inverse_;
};

} // namespace netlore::detail
