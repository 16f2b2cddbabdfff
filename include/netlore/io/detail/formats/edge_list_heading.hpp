#pragma once

// What KONECT and SNAP declare in the comments above an edge list.

#include <netlore/io/detail/collector.hpp>
#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/detail/text/words.hpp>

#include <cstdint>
#include <string_view>

namespace netlore::detail {

struct edge_list_heading {
    edge_direction direction = edge_direction::unstated;
    bool two_sided = false;

    // KONECT's second line.
    std::uint64_t edges = 0;
    std::uint64_t sources = 0;
    std::uint64_t targets = 0;
    std::int64_t size_line = 0;

    /// Reads `% sym`, `% asym` or `% bip`, and `% edges sources targets`; or `# Directed graph`.
    explicit edge_list_heading(std::string_view start) {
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
                       spells(text.substr(0, 5), "graph")) {
                direction = direction_named(word);
            }
        }
    }

    /// The sizes count only if the rows bear them out, since excerpts keep the original's heading.
    template <class Collector> void declare(Collector& into) const {
        into.found.direction = direction;
        bool fits =
            edges > 0 && edges == into.found.edges.ends.size() && (two_sided || sources == targets);
        for (const auto& [u, v] : into.found.edges.ends) {
            if (!fits) { break; }
            fits = index_of(u) - 1 < sources && index_of(v) - 1 < targets &&
                   std::max(index_of(u), index_of(v)) < first_name_key;
        }
        if (two_sided) {
            into.declare_sides({"left", fits ? sources : 0}, {"right", fits ? targets : 0},
                               size_line);
        } else if (fits) {
            into.declare_numbers({.count = sources}, size_line);
        }
    }
};

} // namespace netlore::detail
