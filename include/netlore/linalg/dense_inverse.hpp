#pragma once

// The inverse of a positive definite matrix by Gauss-Jordan sweeps (Goodnight 1979), in tiles.
// Eigen's inverse takes one thread, and only the vector width of the build. The tiles are copied in
// plain loops, because Eigen's expressions would add seconds to the compile time.

#include <netlore/numeric/detail/small_product.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <concepts>

namespace netlore::detail {

inline constexpr Eigen::Index dense_tile = 64;

/// A block of a matrix that is stored by columns.
template <class Scalar>
using block_view = Eigen::Map<Eigen::MatrixX<Scalar>, Eigen::Unaligned, Eigen::OuterStride<>>;

/// Adds `left · rightᵀ` to `out`, whose rows must be a multiple of 8, and its columns of 4. This is
/// `small_product` without the code for other sizes, which takes seconds to compile.
template <std::floating_point Scalar>
void add_product(block_view<Scalar> left, block_view<Scalar> right, block_view<Scalar> out) {
    const auto transposed = right.transpose();
    with_widest_vectors([&](auto bytes) {
        using pack = scalar_pack<Scalar, bytes>;
        constexpr Eigen::Index tall = 2 * pack::size;
        for (Eigen::Index row = 0; row < out.rows(); row += tall) {
            for (Eigen::Index column = 0; column < out.cols(); column += 4) {
                multiply_tile<product_use::add, pack>(left, transposed, out, row, column);
            }
        }
    });
}

/// Sets the tile `to` to `factor` times `from`, which may be a transposed tile.
template <class From, class Scalar>
void copy_tile(const From& from, block_view<Scalar> to, int factor = 1) {
    for (Eigen::Index j = 0; j < dense_tile; ++j) {
        for (Eigen::Index i = 0; i < dense_tile; ++i) {
            to.coeffRef(i, j) =
                factor * from.data()[(i * from.rowStride()) + (j * from.colStride())];
        }
    }
}

/// Replaces a tile by minus its inverse. Returns false if it is not positive definite.
template <std::floating_point Scalar> [[nodiscard]] bool sweep_tile(block_view<Scalar> tile) {
    std::array<Scalar, dense_tile> saved;
    const Scalar* const column = saved.data();
    for (Eigen::Index k = 0; k < dense_tile; ++k) {
        std::copy_n(&tile.coeffRef(0, k), dense_tile, saved.data());
        const Scalar pivot = column[k];
        if (!(pivot > 0)) { return false; }
        for (Eigen::Index j = 0; j < dense_tile; ++j) {
            const Scalar ratio = column[j] / pivot;
            Scalar* const entries = &tile.coeffRef(0, j);
            for (Eigen::Index i = 0; i < dense_tile; ++i) { entries[i] -= column[i] * ratio; }
        }
        for (Eigen::Index i = 0; i < dense_tile; ++i) {
            tile.coeffRef(i, k) = tile.coeffRef(k, i) = column[i] / pivot;
        }
        tile.coeffRef(k, k) = -1 / pivot;
    }
    return true;
}

/// Inverts a symmetric matrix in place, and returns false if it is not positive definite. It reads
/// the tiles on and below the diagonal, and its size must be whole tiles. If no entry off the
/// diagonal is positive, those entries suffer no cancellation.
template <std::floating_point Scalar>
[[nodiscard]] bool invert_dense(Eigen::MatrixX<Scalar>& matrix, const run_options& run) {
    using dense = Eigen::MatrixX<Scalar>;
    const auto tiles = static_cast<std::size_t>(matrix.rows() / dense_tile);
    const auto tile = [](dense& whole, std::size_t row, std::size_t column) {
        return block_view<Scalar>(&whole.coeffRef(static_cast<Eigen::Index>(row) * dense_tile,
                                                  static_cast<Eigen::Index>(column) * dense_tile),
                                  dense_tile, dense_tile, Eigen::OuterStride<>(whole.rows()));
    };
    // The tiles of the pivot's column side by side, before and after its sweep.
    dense before(dense_tile, matrix.cols());
    dense after(dense_tile, matrix.cols());
    dense pivot_entries(dense_tile, 2 * dense_tile);
    auto pivot = tile(pivot_entries, 0, 0);
    const auto transposed_pivot = tile(pivot_entries, 0, 1);
    for (std::size_t k = 0; k < tiles; ++k) {
        copy_tile(tile(matrix, k, k), pivot);
        if (!sweep_tile(pivot)) { return false; }
        copy_tile(pivot.transpose(), transposed_pivot);
        parallel_for({.count = tiles}, run, [&](std::size_t i) {
            if (i < k) {
                copy_tile(tile(matrix, k, i).transpose(), tile(before, 0, i));
            } else {
                copy_tile(tile(matrix, i, k), tile(before, 0, i));
            }
            std::fill_n(tile(after, 0, i).data(), dense_tile * dense_tile, Scalar(0));
            add_product(tile(before, 0, i), transposed_pivot, tile(after, 0, i));
        });
        parallel_for({.count = tiles}, run, [&](std::size_t j) {
            for (std::size_t i = j; i < tiles; ++i) {
                if (j == k) {
                    copy_tile(tile(after, 0, i), tile(matrix, i, j), -1);
                } else if (i == k) {
                    copy_tile(tile(after, 0, j).transpose(), tile(matrix, i, j), -1);
                } else {
                    add_product(tile(after, 0, i), tile(before, 0, j), tile(matrix, i, j));
                }
            }
        });
        copy_tile(pivot, tile(matrix, k, k));
    }
    // The sweeps leave minus the inverse, and only in the lower triangle.
    parallel_for({.count = tiles}, run, [&](std::size_t j) {
        for (std::size_t i = j; i < tiles; ++i) {
            copy_tile(tile(matrix, i, j), tile(matrix, i, j), -1);
            if (i > j) { copy_tile(tile(matrix, i, j).transpose(), tile(matrix, j, i)); }
        }
    });
    return true;
}

} // namespace netlore::detail
