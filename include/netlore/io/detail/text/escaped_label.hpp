#pragma once

// Percent-encoding of labels: a byte that a format cannot hold is written as in a URL, such as %20.

#include <netlore/io/detail/text/text.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace netlore::detail {

inline constexpr std::string_view hex_digits = "0123456789ABCDEF";

/// The length in bytes of the first character, or 0 if it is not valid UTF-8 (RFC 3629).
inline std::size_t utf8_length(std::string_view text) {
    const auto byte = [&](std::size_t i) {
        return i < text.size() ? unsigned{static_cast<unsigned char>(text[i])} : 0U;
    };
    const unsigned lead = byte(0);
    if (lead < 0x80) { return 1; }
    const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    const unsigned start = (lead << 8) | byte(1);
    const bool overlong =
        lead < 0xC2 || (lead == 0xE0 && start < 0xE0A0) || (lead == 0xF0 && start < 0xF090);
    const bool surrogate = lead == 0xED && start >= 0xEDA0;
    bool valid = !overlong && !surrogate && start < 0xF490;
    for (std::size_t i = 1; i < length; ++i) { valid = valid && (byte(i) & 0xC0U) == 0x80; }
    return valid ? length : 0;
}

/// Decodes a %XX at the start of `text`, but only for a byte that the writer may have escaped.
inline std::optional<char> escaped_byte(std::string_view text) {
    if (text.size() < 3 || text[0] != '%') { return std::nullopt; }
    const std::size_t high = hex_digits.find(text[1]);
    const std::size_t low = hex_digits.find(text[2]);
    if (std::max(high, low) == std::string_view::npos) { return std::nullopt; }
    const std::size_t byte = (16 * high) + low;
    return byte <= ' ' || byte == '%' || byte >= 0x7F ? std::optional(static_cast<char>(byte))
                                                      : std::nullopt;
}

/// Escapes invalid UTF-8, and each byte for which `must_escape(rest of the label)` is true.
template <class MustEscape>
std::string percent_encoded(std::string_view label, MustEscape must_escape) {
    std::string text;
    while (!label.empty()) {
        const std::size_t byte = static_cast<unsigned char>(label[0]);
        const std::size_t length = must_escape(label) ? 0 : utf8_length(label);
        text += length > 0 ? std::string(label.substr(0, length))
                           : std::string{'%', hex_digits[byte / 16], hex_digits[byte % 16]};
        label.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

/// Escapes what XML and pictures cannot hold: U+FFFE, U+FFFF, and control characters not in `kept`.
inline std::string printable_label(std::string_view label, std::string_view kept = "") {
    return percent_encoded(label, [&](std::string_view rest) {
        return (is_control(rest[0]) && !kept.contains(rest[0])) ||
               rest.starts_with("\xEF\xBF\xBE") || rest.starts_with("\xEF\xBF\xBF");
    });
}

/// Escapes a label for a word2vec file, where a space ends it and gensim expects UTF-8.
inline std::string escaped_label(std::string_view label) {
    return percent_encoded(label, [](std::string_view rest) {
        return is_control(rest[0]) || rest[0] == ' ' || escaped_byte(rest);
    });
}

inline std::string unescaped_label(std::string_view word) {
    std::string label;
    while (!word.empty()) {
        const auto byte = escaped_byte(word);
        label += byte.value_or(word[0]);
        word.remove_prefix(byte ? 3 : 1);
    }
    return label;
}

} // namespace netlore::detail
