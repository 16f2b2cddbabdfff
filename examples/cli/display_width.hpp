#pragma once

#include <cstddef>
#include <string_view>

namespace cli {

/// Estimates how many columns of a terminal the text takes. An East Asian character or an emoji
/// takes two. Any other code point takes one, and so does a byte that is not UTF-8.
std::size_t display_width(std::string_view text);

} // namespace cli
