#pragma once

#include <netlore/numeric/summary.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstddef>
#include <vector>

namespace netlore {

/// The false-positive rate and precision where a ranking has found the share `recall` of the
/// positives.
struct curve_point {
    double recall = 0;
    summary false_positive_rate = {};
    summary precision = {};

    friend bool operator==(const curve_point&, const curve_point&) = default;
};

/// The ROC and precision-recall curves, at fixed recalls so that those of several splits pool.
struct ranking_curve {
    static constexpr std::size_t steps = 200;

    std::vector<curve_point> points; ///< at the recalls 1/200, 2/200, ..., 1; none if not measured

    NETLORE_KERNEL ranking_curve& operator+=(const ranking_curve& other);

    friend bool operator==(const ranking_curve&, const ranking_curve&) = default;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/numeric/detail/ranking_curve.ipp>
#endif
