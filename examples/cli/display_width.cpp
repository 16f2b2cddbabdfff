#include "display_width.hpp"

#include <netlore/io/detail/text/escaped_label.hpp>

#include <algorithm>
#include <array>

namespace cli {
namespace {

struct code_point_range {
    char32_t first;
    char32_t last;
};

/// The wide characters, as C++20 lists them in [format.string.std].
constexpr auto wide_characters = std::to_array<code_point_range>({{0x1100, 0x115F},
                                                                  {0x2329, 0x232A},
                                                                  {0x2E80, 0x303E},
                                                                  {0x3040, 0xA4CF},
                                                                  {0xAC00, 0xD7A3},
                                                                  {0xF900, 0xFAFF},
                                                                  {0xFE10, 0xFE19},
                                                                  {0xFE30, 0xFE6F},
                                                                  {0xFF00, 0xFF60},
                                                                  {0xFFE0, 0xFFE6},
                                                                  {0x1F300, 0x1F64F},
                                                                  {0x1F900, 0x1F9FF},
                                                                  {0x20000, 0x2FFFD},
                                                                  {0x30000, 0x3FFFD}});

/// `character` is valid UTF-8 of several bytes.
bool is_wide(std::string_view character) {
    char32_t code = static_cast<unsigned char>(character[0]) & (0x7FU >> character.size());
    for (const char byte : character.substr(1)) {
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return std::ranges::any_of(wide_characters, [&](code_point_range range) {
        return range.first <= code && code <= range.last;
    });
}

} // namespace

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const std::size_t bytes = std::max(netlore::detail::utf8_length(text), 1UZ);
        width += bytes > 1 && is_wide(text.substr(0, bytes)) ? 2UZ : 1UZ;
        text.remove_prefix(bytes);
    }
    return width;
}

} // namespace cli
