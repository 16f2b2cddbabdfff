#pragma once

// Plain tables on standard output. Numbers take the precision that the stream is set to.

#include <iostream>
#include <string_view>

namespace papers {

/// Starts a row with its name.
void print_name(std::string_view name, int width = 14);

/// Adds cells of one width to the row.
template <class... Cells> void print(int width, const Cells&... cells) {
    ((std::cout.width(width), std::cout << cells), ...);
}

} // namespace papers
