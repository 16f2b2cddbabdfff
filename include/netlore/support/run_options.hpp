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

} // namespace netlore
