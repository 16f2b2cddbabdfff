#pragma once

// The numbers, dates and directions in a file.

#include <netlore/io/detail/label_forms.hpp>
#include <netlore/io/detail/text/lines.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace netlore::detail {

/// A number that is all digits.
inline std::optional<std::uint64_t> whole_number(std::string_view text, int base = 10) {
    std::uint64_t value = 0;
    const auto [end, failure] =
        std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (failure != std::errc{} || end != text.data() + text.size()) { return std::nullopt; }
    return value;
}

/// A finite number with a decimal point, whatever the locale.
inline std::optional<double> point_number(std::string_view text) {
    if (text.starts_with('+')) { text.remove_prefix(1); }
    double value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = failure == std::errc{} && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// A finite number with a decimal point or a decimal comma.
inline std::optional<double> any_number(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) { return point_number(text); }
    std::string pointed(text);
    pointed[comma] = '.';
    return point_number(pointed);
}

/// Whether `mark` could as well group thousands as start decimals, as in "1,250".
inline bool may_group_thousands(std::string_view text, char mark) {
    const std::size_t place = text.find(mark);
    return place >= 1 && place <= 3 && text.size() == place + 4 && text.front() != '0';
}

/// The shortest text that reads back exactly, in any locale.
inline std::string exact_text(double value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), &text.back(), value).ptr};
}

/// Parses an ISO 8601 date, with an optional time of day and offset from UTC, as seconds since
/// 1970.
NETLORE_KERNEL std::optional<double> iso_time(std::string_view text);

/// Whether `text` is a number or a date.
NETLORE_KERNEL bool is_value(std::string_view text);

/// These three throw `bad_line` unless `text` is such a value. `role` names it in the message, and
/// `decimal_comma` says that the file is known to write decimal commas.
NETLORE_KERNEL double read_number(std::string_view text, std::string_view role, bool decimal_comma);
NETLORE_KERNEL double read_weight(std::string_view text, std::string_view role, bool decimal_comma);
NETLORE_KERNEL double read_time(std::string_view text, bool decimal_comma);

/// Parses "directed", "undirected" or Gephi's "mutual". Any other word states no direction.
inline edge_direction direction_named(std::string_view word) {
    word = trimmed(word);
    if (equals_ignoring_case(word, "directed")) { return edge_direction::directed; }
    return is_one_of(word, "undirected mutual") ? edge_direction::undirected
                                                : edge_direction::unstated;
}

/// Parses the value of an attribute named "directed".
inline edge_direction direction_from_flag(std::string_view flag) {
    if (is_one_of(flag, "1 true")) { return edge_direction::directed; }
    if (is_one_of(flag, "0 false")) { return edge_direction::undirected; }
    throw bad_line("directed must be 1, 0, true or false, not " + quote(flag));
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/text/values.ipp>
#endif
