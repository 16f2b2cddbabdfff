#pragma once

#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/link/evaluation/evaluation.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore::detail {

/// Refuses options that are out of range, or that do not suit the split.
NETLORE_KERNEL void check_evaluation(const held_out& split, const evaluate_options& options);

/// Measures a predictor that was fitted to `training`. Its rows must keep to the split's domain,
/// unless AUC is sampled from `comparisons`.
NETLORE_KERNEL evaluation evaluate_scorer(const scorer& scores, const topology& training,
                                          const held_out& split, const evaluate_options& options);

/// The same for any predictor, which it first restricts to the split's domain if there is one.
NETLORE_KERNEL evaluation evaluate_in_domain(shared_scorer scores, const topology& training,
                                             const held_out& split,
                                             const evaluate_options& options);

/// Pools the results on `split_of(round)` for each round that the options ask for.
template <class SplitOf, class Predictor>
evaluation evaluate_splits(SplitOf split_of, const Predictor& method,
                           const evaluate_options& options) {
    evaluation report;
    for (std::int64_t round = 0; round < split_count(options); ++round) {
        report += evaluate(split_of(round), method, options);
    }
    return report;
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/evaluation/detail/evaluator.ipp>
#endif
