#pragma once

// The product of matrices that fit the cache. Eigen's packs its operands first, and has only the
// vector width of the build; this is three times as fast on a network's layers.

#include <netlore/numeric/detail/scalar_pack.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <Eigen/Core>

#include <array>
#include <cstdint>

namespace netlore::detail {

enum class product_use : std::uint8_t { set, add };

/// Computes one tile of `left · right` in registers. It is two packs tall and four columns wide.
template <product_use Use, class Pack, class Left, class Right, class Out>
[[gnu::always_inline]] inline void multiply_tile(const Left& left, const Right& right, Out& out,
                                                 Eigen::Index row, Eigen::Index column) {
    constexpr Eigen::Index size = Pack::size;
    std::array<Pack, 8> sums;
    for (Eigen::Index k = 0; k < left.cols(); ++k) {
        std::array<Pack, 2> rows;
        rows[0].load(left.data() + (k * left.outerStride()) + row);
        rows[1].load(left.data() + (k * left.outerStride()) + row + size);
#pragma GCC unroll 8
        for (std::size_t i = 0; i < sums.size(); ++i) {
            const Eigen::Index j = column + static_cast<Eigen::Index>(i / 2);
            sums[i].lanes +=
                rows[i % 2].lanes * right.data()[(k * right.rowStride()) + (j * right.colStride())];
        }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sums.size(); ++i) {
        auto* const place = &out.coeffRef(row + (static_cast<Eigen::Index>(i % 2) * size),
                                          column + static_cast<Eigen::Index>(i / 2));
        if constexpr (Use == product_use::add) {
            sums[i].add_to(place);
        } else {
            sums[i].store(place);
        }
    }
}

/// Sets the first `rows` of one column of `left · right`. They must be a whole number of packs.
template <class Left, class Right, class Out>
void multiply_column(const Left& left, const Right& right, Out& out, Eigen::Index rows,
                     Eigen::Index column) {
    if constexpr (sizeof(typename Left::Scalar) <= sizeof(double)) {
        using pack = scalar_pack<typename Left::Scalar, 16>;
        for (Eigen::Index row = 0; row < rows; row += static_cast<Eigen::Index>(pack::size)) {
            pack sum;
            for (Eigen::Index k = 0; k < left.cols(); ++k) {
                pack entries;
                entries.load(left.data() + (k * left.outerStride()) + row);
                sum.lanes += entries.lanes * right.coeff(k, column);
            }
            sum.store(&out.coeffRef(row, column));
        }
    }
}

/// Sets `out`, which has its size already, to `left · right`. `left` and `out` must be stored by
/// columns.
template <class Left, class Right, class Out>
void small_product(const Left& left, const Right& right, Out&& out) {
    using scalar = Left::Scalar;
    Eigen::Index rows = 0;
    const Eigen::Index columns = out.cols() / 4 * 4;
    if constexpr (sizeof(scalar) <= sizeof(double)) {
        with_widest_vectors([&](auto bytes) {
            using pack = scalar_pack<scalar, bytes>;
            constexpr Eigen::Index tall = 2 * pack::size;
            for (; rows + tall <= out.rows(); rows += tall) {
                for (Eigen::Index column = 0; column < columns; column += 4) {
                    multiply_tile<product_use::set, pack>(left, right, out, rows, column);
                }
            }
        });
    }
    for (Eigen::Index column = columns; column < out.cols(); ++column) {
        multiply_column(left, right, out, rows, column);
    }
    Eigen::RowVectorX<scalar> left_row;
    Eigen::RowVectorX<scalar> out_row;
    for (; rows < out.rows(); ++rows) {
        left_row.resize(left.cols());
        for (Eigen::Index k = 0; k < left.cols(); ++k) { left_row[k] = left.coeff(rows, k); }
        out_row.noalias() = left_row * right;
        for (Eigen::Index j = 0; j < out.cols(); ++j) { out.coeffRef(rows, j) = out_row[j]; }
    }
}

} // namespace netlore::detail
