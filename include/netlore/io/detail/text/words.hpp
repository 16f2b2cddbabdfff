#pragma once

// The words of the formats that are no tables.

#include <netlore/io/detail/text/lines.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/read_options.hpp>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace netlore::detail {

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
    return is_one_of(word, "undirected mutual") ? edge_direction::undirected
                                                : edge_direction::unstated;
}

/// Of a yes or no to "is it directed?".
inline edge_direction direction_flagged(std::string_view flag) {
    if (is_one_of(flag, "1 true")) { return edge_direction::directed; }
    if (is_one_of(flag, "0 false")) { return edge_direction::undirected; }
    throw bad_line("directed must be 1, 0, true or false, not " + quote(flag));
}

/// The name of a file without the ending of gzip, which the caller has unpacked.
inline std::string_view unpacked_name(std::string_view name) {
    const bool packed = name.size() > 3 && spells(name.substr(name.size() - 3), ".gz");
    return name.substr(0, name.size() - (packed ? 3 : 0));
}

} // namespace netlore::detail
