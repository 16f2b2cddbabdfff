#pragma once

// What KONECT and SNAP declare in the comments above an edge list.

#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace netlore::detail {

struct edge_list_metadata {
    edge_direction direction = edge_direction::unstated;
    bool two_sided = false;

    // The counts on KONECT's second line.
    std::uint64_t edges = 0;
    std::uint64_t sources = 0;
    std::uint64_t targets = 0;
    std::int64_t size_line = 0;

    /// Reads `% sym`, `% asym` or `% bip`, and `% edges sources targets`; or `# Directed graph`.
    explicit edge_list_metadata(std::string_view start) {
        bool konect = false;
        for (std::int64_t line = 1; !start.empty(); ++line) {
            std::string_view text = trimmed(take_any_line(start));
            if (text.empty()) { continue; }
            if (!is_comment(text)) { return; }
            const bool percent = text.front() == '%';
            text.remove_prefix(1);
            const std::string_view word = take_word(text);
            if (konect) {
                edges = whole_number(word).value_or(0);
                sources = whole_number(take_word(text)).value_or(0);
                targets = whole_number(take_word(text)).value_or(0);
                size_line = line;
                return;
            }
            konect = percent && (word == "sym" || word == "asym" || word == "bip");
            if (konect) {
                direction = word == "asym" ? edge_direction::directed : edge_direction::undirected;
                two_sided = word == "bip";
            } else if (!percent && direction == edge_direction::unstated &&
                       equals_ignoring_case(text.substr(0, 5), "graph")) {
                direction = direction_named(word);
            }
        }
    }

    /// Passes the declarations on. The counts are used only if the rows agree with them, since an
    /// excerpt keeps the comments of the whole file.
    NETLORE_KERNEL void declare(graph_builder& into) const {
        into.parsed.direction = direction;
        bool agrees = edges > 0 && edges == into.parsed.edges.ends.size() &&
                      (two_sided || sources == targets);
        for (const auto& [u, v] : into.parsed.edges.ends) {
            if (!agrees) { break; }
            agrees = index_of(u) - 1 < sources && index_of(v) - 1 < targets &&
                     std::max(index_of(u), index_of(v)) < first_name_key;
        }
        if (two_sided) {
            into.declare_sides({"left", agrees ? sources : 0}, {"right", agrees ? targets : 0},
                               size_line);
        } else if (agrees) {
            into.declare_numbers({.count = sources}, size_line);
        }
    }
};

} // namespace netlore::detail
