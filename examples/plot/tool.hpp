#pragma once

// Runs the programs that draw. No shell is involved, and a script never names a file: it goes in
// on standard input, and the picture comes back on standard output.

#include <string>
#include <string_view>
#include <vector>

namespace plot {

/// Returns "svg" or "png" by the file's extension, and throws `write_error` for any other.
std::string format_of(const std::string& picture);

/// Returns what `command` prints for `script`. `package` is the Debian package that holds the
/// program, for the message if it is missing.
std::string run_tool(std::vector<std::string> command, std::string_view package,
                     std::string_view script);

} // namespace plot
