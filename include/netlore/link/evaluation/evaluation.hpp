#pragma once

#include <netlore/numeric/ranking_curve.hpp>
#include <netlore/numeric/summary.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <string>
#include <vector>

namespace netlore {

/// How well a predictor finds held-out links, over one or more splits. `ranking_tally` defines the
/// metrics. One that was not measured has a `count` of 0.
struct evaluation {
    summary auc;
    summary auc_error;         ///< the standard error of one split's AUC; only if it was sampled
    summary average_precision; ///< against all non-links; not if AUC was sampled
    summary precision;         ///< likewise, among the best `precision_at` pairs
    summary hits;              ///< against sampled negatives, within the first `hits_at`
    summary reciprocal_rank;   ///< likewise; its mean is MRR
    summary probe_links;
    std::vector<std::string> choices; ///< on each split, if netlore chose the index
    summary pool_auc;    ///< against the sampled negatives, which may be degree-matched
    ranking_curve curve; ///< ROC and precision-recall; not from `comparisons`

    /// Pools the splits behind `other` with these.
    NETLORE_KERNEL evaluation& operator+=(const evaluation& other);

    friend bool operator==(const evaluation&, const evaluation&) = default;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/evaluation/detail/evaluation.ipp>
#endif
