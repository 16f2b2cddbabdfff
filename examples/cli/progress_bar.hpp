#pragma once

#include <netlore/support/run_options.hpp>

/// A progress bar on standard error, shown if that is a terminal and the work has taken a while.
namespace cli::progress_bar {

/// The callback that draws the bar. It is empty if there is no terminal.
netlore::progress_callback callback();

/// Erases the bar. Call this before printing anything else.
void clear();

} // namespace cli::progress_bar
