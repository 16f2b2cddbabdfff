#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

namespace netlore {

/// How far one stage of a call has come.
struct progress {
    std::string_view task;
    std::int64_t done = 0;
    std::int64_t total = 0; ///< 0 if it is not known
};

/// Called on the thread that made the call, never on two threads at once.
using progress_callback = std::function<void(const progress&)>;

/// How a call runs. None of this changes its answer.
struct run_options {
    int threads = 0; ///< 0 is OpenMP's default: every core, or OMP_NUM_THREADS
    progress_callback on_progress = {};
    std::stop_token stop = {}; ///< once triggered, the call throws `cancelled`
};

namespace detail {

/// For the work inside one item of a parallel loop.
inline run_options on_this_thread(const run_options& outer = {}) {
    return {.threads = 1, .stop = outer.stop};
}

/// Larger option structs repeat the three members, so that they stay flat.
template <class Options> run_options run_options_of(const Options& options) {
    return {.threads = options.threads, .on_progress = options.on_progress, .stop = options.stop};
}

} // namespace detail

} // namespace netlore
