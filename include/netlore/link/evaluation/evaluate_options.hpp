#pragma once

#include <netlore/support/run_options.hpp>

#include <cstdint>

namespace netlore {

enum class split_kind : std::uint8_t {
    random,   ///< any edges
    connected ///< only edges whose ends stay connected, even if there are too few
};

enum class negative_sampling : std::uint8_t {
    uniform,       ///< any non-link
    degree_matched ///< both ends are drawn from the ends of the probe links
};

struct evaluate_options {
    split_kind split = split_kind::random;
    double test_share = 0.1;
    std::int64_t folds = 0; ///< if not 0, each repeat deals the edges into this many probe sets
    std::int64_t repeats = 1;
    std::uint64_t seed = 1;
    std::int64_t precision_at = 100;
    std::int64_t hits_at = 20;
    std::int64_t negatives = 0; ///< for Hits@k and MRR; 0 is 1000, or all if there are fewer
    negative_sampling sampling = negative_sampling::uniform;
    std::int64_t comparisons = 0; ///< if not 0, AUC is sampled from this many, as in the papers
    bool always_exact = false;    ///< do not sample AUC where the exact value takes long
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

} // namespace netlore
