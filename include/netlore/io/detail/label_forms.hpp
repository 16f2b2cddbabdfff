#pragma once

// A label is either a plain number, which is stored as its value, or a name, which is interned.

#include <netlore/io/detail/text/text.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace netlore::detail {

/// Reads a whole number of up to nine digits at `text` and moves past it. "007" is not one, because
/// it must stay a different label from "7".
inline std::optional<std::uint32_t> take_plain_number(const char*& text, const char* end) {
    const char* const first = text;
    std::uint32_t value = 0;
    for (; text != end && is_digit(*text); ++text) {
        value = (10 * value) + static_cast<std::uint32_t>(*text - '0');
    }
    const auto digits = text - first;
    if (digits == 0 || digits > 9 || (digits > 1 && *first == '0')) { return std::nullopt; }
    return value;
}

/// The value of a label that is such a number and nothing else.
inline std::optional<std::uint32_t> plain_number(std::string_view label) {
    const char* text = label.data();
    const char* const end = text + label.size();
    const auto value = take_plain_number(text, end);
    return text == end ? value : std::nullopt;
}

/// Numbers distinct names in order of appearance.
using name_numbering = numbering<std::string, std::hash<std::string_view>>;

} // namespace netlore::detail
