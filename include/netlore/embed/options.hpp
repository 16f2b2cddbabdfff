#pragma once

#include <netlore/support/detail/checks.hpp>
#include <netlore/support/run_options.hpp>

#include <cmath>
#include <cstdint>
#include <string_view>

namespace netlore {

struct walk_options {
    std::int64_t walks_per_vertex = 10;
    std::int64_t walk_length = 80; ///< in vertices
    std::uint64_t seed = 1;
    double memory_limit = 16e9; ///< in bytes, for the stored walks
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

struct skip_gram_options {
    std::int64_t dimensions = 64;
    std::int64_t window = 5; ///< each position looks between 1 and this many places to either side
    std::int64_t negatives = 5;
    std::int64_t epochs = 1;
    double learning_rate = 0.025; ///< at the start; it falls linearly
    std::uint64_t seed = 1;
    double memory_limit = 16e9; ///< in bytes, for the two matrices
    int threads = 0;            ///< only one thread gives the same vectors every time
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// The members of `skip_gram_options` and `walk_options`.
struct embed_options {
    std::int64_t dimensions = 64;
    std::int64_t walks_per_vertex = 10;
    std::int64_t walk_length = 80;
    std::int64_t window = 5;
    std::int64_t negatives = 5;
    bool typed_negatives = false; ///< draw them from the context's type, as metapath2vec++ does
    std::int64_t epochs = 1;
    double learning_rate = 0.025;
    std::uint64_t seed = 1;
    double memory_limit = 16e9;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

namespace detail {

inline constexpr std::int64_t max_dimensions = 16'384;

/// Longer walks are refused, and longer sequences are trained on in pieces of this length.
inline constexpr std::int64_t max_sequence_length = 10'000;

/// The limit of `window`, `negatives` and `epochs`.
inline constexpr std::int64_t max_repetitions = 10'000;

template <class Options> void check_training(const Options& options) {
    count_between(options.dimensions, "dimensions", 1, max_dimensions);
    count_between(options.window, "window", 1, max_repetitions);
    count_between(options.negatives, "negatives", 1, max_repetitions);
    count_between(options.epochs, "epochs", 1, max_repetitions);
    if (!(options.learning_rate > 0 && options.learning_rate <= 1)) {
        fail("learning_rate must be above 0 and at most 1, not ", options.learning_rate);
    }
}

} // namespace detail

} // namespace netlore
