#pragma once

#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace netlore::detail {

/// Labelled pairs, with their features.
struct link_samples {
    large_vector<float> features;     ///< one column for each pair
    std::vector<float> linked;        ///< the labels: 1 for a hidden link, and 0 for a non-link
    std::vector<bool> for_validation; ///< a hash of the pair, so that its repeats stay together

    [[nodiscard]] std::size_t size() const { return linked.size(); }
    /// The features of sample `i`. The last is the log of its sampling rate.
    [[nodiscard]] std::span<const float> column(std::size_t i) const {
        return {features.data() + (i * rows()), rows()};
    }
    [[nodiscard]] std::size_t rows() const { return features.size() / std::max(size(), 1UZ); }
    NETLORE_KERNEL [[nodiscard]] std::size_t links() const;

    /// Removes the samples that are for validation, and returns them.
    NETLORE_KERNEL link_samples take_validation_set();
};

NETLORE_KERNEL link_samples joined(std::span<const link_samples> parts);

/// Whether nearly all the pairs that the feature in `row` ranks with its best third of the hidden
/// links are links, assuming that as many are missing as hidden. Missing links are labelled as
/// non-links, so among such pairs a classifier learns only noise.
NETLORE_KERNEL bool top_pairs_are_links(const link_samples& samples, std::size_t row);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/link_samples.ipp>
#endif
