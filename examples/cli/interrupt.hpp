#pragma once

#include <stop_token>
#include <string>

/// Ctrl-C asks the work to stop, and a second one kills the program.
namespace cli::interrupt {

/// Installs the signal handlers. Call it once, at the start.
void listen();

bool happened();

std::stop_token token();

/// Removes the file if a second Ctrl-C, SIGTERM or SIGHUP ends the program. Each call replaces the
/// file of the one before.
void remove_if_killed(const std::string& file);

/// Waits until a file descriptor can be read. Throws `cancelled` on Ctrl-C.
void wait_for_input(int descriptor);

} // namespace cli::interrupt
