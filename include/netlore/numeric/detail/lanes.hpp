#pragma once

#include <Eigen/Core>

namespace netlore::detail {

/// One entry of each of several vectors that are worked on side by side, so that a step through a
/// sparse matrix is one vector operation.
template <class Scalar, int Count> using lanes = Eigen::Array<Scalar, Count, 1>;

/// As many doubles as fill a cache line.
inline constexpr int block_lanes = 8;

} // namespace netlore::detail
