#pragma once

#include <netlore/support/run_options.hpp>

namespace netlore::detail {

/// The options for work inside one item of a parallel loop.
inline run_options on_this_thread(const run_options& outer = {}) {
    return {.threads = 1, .stop = outer.stop};
}

/// The `run_options` within a larger struct of options. Such structs repeat the three members
/// instead of nesting them, so that designated initialisers stay short.
template <class Options> run_options run_options_of(const Options& options) {
    return {.threads = options.threads, .on_progress = options.on_progress, .stop = options.stop};
}

} // namespace netlore::detail
