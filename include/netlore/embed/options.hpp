#pragma once

#include <netlore/support/run_options.hpp>

#include <cstdint>
#include <stop_token>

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

} // namespace netlore
