#pragma once

// The words of the formats that are no tables.

#include <netlore/io/fields.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/read_options.hpp>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace netlore::detail {

constexpr bool is_space(char c) { return is_blank(c) || is_line_end(c); }

/// Whether `text` is `word`, which is in lower case, in any letter case.
constexpr bool spells(std::string_view text, std::string_view word) {
    bool same = text.size() == word.size();
    for (std::size_t i = 0; same && i < text.size(); ++i) {
        same = (text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]) == word[i];
    }
    return same;
}

/// Removes what comes up to the next blank, and the blanks around it.
inline std::string_view next_word(std::string_view& line) {
    line = trimmed(line);
    std::size_t length = 0;
    while (length < line.size() && !is_blank(line[length])) { ++length; }
    const std::string_view word = line.substr(0, length);
    line = trimmed(line.substr(length));
    return word;
}

inline std::string_view first_word(std::string_view line) { return next_word(line); }

inline std::optional<std::uint64_t> whole_number(std::string_view text, int base = 10) {
    std::uint64_t value = 0;
    const auto [end, failure] =
        std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (failure != std::errc{} || end != text.data() + text.size()) { return std::nullopt; }
    return value;
}

inline edge_direction direction_named(std::string_view word) {
    word = trimmed(word);
    if (spells(word, "directed")) { return edge_direction::directed; }
    return spells(word, "undirected") || spells(word, "mutual") ? edge_direction::undirected
                                                                : edge_direction::unstated;
}

/// Of a yes or no to "is it directed?".
inline edge_direction direction_flagged(std::string_view flag) {
    if (flag == "1" || spells(flag, "true")) { return edge_direction::directed; }
    if (flag == "0" || spells(flag, "false")) { return edge_direction::undirected; }
    throw bad_line("directed must be 1, 0, true or false, not " + quote(flag));
}

/// The name of a file without the ending of gzip, which the caller has unpacked.
inline std::string_view unpacked_name(std::string_view name) {
    const bool packed = name.size() > 3 && spells(name.substr(name.size() - 3), ".gz");
    return name.substr(0, name.size() - (packed ? 3 : 0));
}

} // namespace netlore::detail
