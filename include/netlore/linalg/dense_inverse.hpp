#pragma once

// The inverse of a positive definite matrix by Gauss-Jordan sweeps (Goodnight 1979), in tiles.
// Eigen's takes one thread, and only the vector width of the build.

#include <netlore/numeric/detail/small_product.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <Eigen/Core>

#include <concepts>

namespace netlore::detail {

inline constexpr Eigen::Index dense_tile = 64;

/// Replaces a tile by minus its inverse, if it is positive definite.
template <class Matrix> [[nodiscard]] bool sweep_tile(Matrix& tile) {
    Eigen::Vector<typename Matrix::Scalar, dense_tile> column;
    for (Eigen::Index k = 0; k < dense_tile; ++k) {
        column = tile.col(k);
        const auto pivot = column[k];
        if (!(pivot > 0)) { return false; }
        for (Eigen::Index j = 0; j < dense_tile; ++j) {
            tile.col(j) -= column * (column[j] / pivot);
        }
        tile.col(k) = column / pivot;
        tile.row(k) = column / pivot;
        tile(k, k) = -1 / pivot;
    }
    return true;
}

/// Inverts in place, if the matrix is positive definite. It reads the tiles on and below the
/// diagonal, and its size must be whole tiles. If no entry off the diagonal is positive, none of
/// those ever cancels.
template <std::floating_point Scalar>
[[nodiscard]] bool invert_dense(Eigen::MatrixX<Scalar>& matrix, const run_options& run) {
    using dense = Eigen::MatrixX<Scalar>;
    const auto tiles = static_cast<std::size_t>(matrix.rows() / dense_tile);
    const auto tile = [](dense& whole, std::size_t row, std::size_t column) {
        return whole.block(static_cast<Eigen::Index>(row) * dense_tile,
                           static_cast<Eigen::Index>(column) * dense_tile, dense_tile, dense_tile);
    };
    // The tiles of the pivot's column side by side, before and after its sweep.
    dense before(dense_tile, matrix.cols());
    dense after(dense_tile, matrix.cols());
    for (std::size_t k = 0; k < tiles; ++k) {
        dense pivot = tile(matrix, k, k);
        if (!sweep_tile(pivot)) { return false; }
        parallel_for({.count = tiles}, run, [&](std::size_t i) {
            if (i < k) {
                tile(before, 0, i) = tile(matrix, k, i).transpose();
            } else {
                tile(before, 0, i) = tile(matrix, i, k);
            }
            small_product(tile(before, 0, i), pivot, tile(after, 0, i));
        });
        parallel_for({.count = tiles}, run, [&](std::size_t j) {
            for (std::size_t i = j; i < tiles; ++i) {
                if (j == k) {
                    tile(matrix, i, j) = -tile(after, 0, i);
                } else if (i == k) {
                    tile(matrix, i, j) = -tile(after, 0, j).transpose();
                } else {
                    small_product<product_use::add>(
                        tile(after, 0, i), tile(before, 0, j).transpose(), tile(matrix, i, j));
                }
            }
        });
        tile(matrix, k, k) = pivot;
    }
    parallel_for({.count = tiles}, run, [&](std::size_t j) {
        for (std::size_t i = j; i < tiles; ++i) {
            tile(matrix, i, j) *= -1;
            if (i > j) { tile(matrix, j, i) = tile(matrix, i, j).transpose(); }
        }
    });
    return true;
}

} // namespace netlore::detail
