#pragma once

// Training uses the hidden links, and a sample of non-links of which some are hard negatives. A
// non-link is drawn at a known rate, so multiplying the learned odds by that rate undoes the bias
// (Fithian & Hastie 2014), and one model is right for the top of the list and for the rest.

#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <vector>

namespace netlore::detail {

/// The probability that training samples a non-link, relative to that of a hidden link.
struct sampling_rate {
    double rows_share = 1; ///< the chance that the pair's row is visited for its non-links
    double uniform = 0;    ///< within such a row, the chance of any pair
    double per_affinity =
        0; ///< and the further chance of a hard negative, for each unit of affinity

    [[nodiscard]] double hard(double affinity) const {
        return std::min(1.0, per_affinity * affinity);
    }
    [[nodiscard]] double operator()(double affinity) const {
        return rows_share * (uniform + hard(affinity));
    }
};

/// How many folds there are, which rows of each are visited, and what is drawn from them.
struct sampling_plan {
    std::size_t folds = 1;
    std::size_t rows = 0;    ///< visited for their non-links in each fold
    bool every_link = false; ///< also visit an end of each hidden link, where few rows have one
    sampling_rate rate;

    NETLORE_KERNEL sampling_plan(const topology& training, const held_out& parts, double row_cost);

    /// The vertices whose rows may be visited. Of two sides this is the larger, since a few rows of
    /// the smaller would supply most of the non-links.
    NETLORE_KERNEL static std::vector<vertex_id> sources_of(const topology& training,
                                                            const held_out& parts);
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/sampling_plan.ipp>
#endif
